import { ask } from '../engine/client';
import type { Game } from '../keeping/game';
import { choose } from '../parts/dialog';

/** Whether a file of a sealed log may have that text. If it would remove or break the seal, the player decides. */
export async function mayChangeSealed(game: Game, part: string, text: string): Promise<boolean> {
  const { code = '', is_broken } = game.work.seal ?? {};
  const agrees = async (title: string, words: string, yes: string): Promise<boolean> =>
    (await choose(title, words, [yes])) === yes;
  if (game.textOf(part).includes(code) && !text.includes(code))
    return agrees(
      'This removes the seal',
      'Sealing again gives another code. If this one has been posted, keep the seal.',
      'Remove the seal',
    );
  if (is_broken) return true;
  const { seal } = await ask('check', { log: game.log, withFixes: false }, new Map(game.files).set(part, text));
  return (
    !seal.is_broken ||
    agrees(
      'This breaks the seal',
      'It changes something that is sealed. The posted code will not match the log, and nothing can be published until you seal a correction.',
      'Break the seal',
    )
  );
}
