import type { LogEditor } from '../editor/log-editor';
import { ask } from '../engine/client';
import type { Guess } from '../engine/protocol';
import type { Replied } from '../engine/use-reply';
import type { Game } from '../keeping/game';
import { Fold } from '../parts/inputs';
import { sentence, Words } from '../parts/messages';
import { attempt } from '../parts/notices';
import type { Links } from '../parts/report';

interface Props {
  game: Game;
  guesses: Replied<'guesses'>;
  editor: LogEditor;
  links: Links;
}

/** Lines move, so a guess goes by name. */
const keyOf = ({ subject, remark }: Guess): string => `${subject} ${remark}`;

function summaryOf(some: Guess[]): string {
  const names = some.slice(0, 3).map(({ title, subject, line }) => title || subject || `line ${line}`);
  return names.join(', ') + (some.length > 3 ? ` and ${some.length - 3} more` : '');
}

export function Guesses({ game, guesses: { reply = [], current }, editor, links }: Props) {
  const { alternatives } = game.work;
  const chosen = (guess: Guess) => guess.alternatives.find(({ label }) => label === alternatives[keyOf(guess)]);
  const groups = new Map<string, Guess[]>();
  for (const guess of reply) groups.set(guess.remark, [...(groups.get(guess.remark) ?? []), guess]);
  const confirm = (remark: string, some: Guess[]) => (): void =>
    attempt(async () => {
      if (!current) return;
      const { doc } = editor.view.state;
      const lines = await ask('confirm', { remark, lines: some.map(({ line }) => editor.lineText(line)) });
      if (doc !== editor.view.state.doc) return;
      const changed = new Map(some.flatMap(({ also }) => also.map(({ line, text }) => [line, text])));
      for (const [i, guess] of some.entries()) changed.set(guess.line, chosen(guess)?.line ?? lines[i] ?? '');
      if (!(await editor.replaceLines([...changed]))) return;
      const done = new Set(some.map(keyOf));
      game.set({
        alternatives: Object.fromEntries(Object.entries(game.work.alternatives).filter(([key]) => !done.has(key))),
      });
    });
  const one = (guess: Guess) => (
    <>
      <button type="button" class="link" onClick={() => links.goTo(editor.part, guess.line)}>
        {guess.title || guess.subject || `Line ${guess.line}`}
      </button>
      {guess.alternatives.length > 0 && (
        <select
          aria-label={`Change ${guess.subject}`}
          value={chosen(guess)?.label ?? ''}
          onChange={({ currentTarget: { value } }) =>
            game.set({ alternatives: { ...alternatives, [keyOf(guess)]: value } })
          }
        >
          <option value="">{guess.taken_as || 'as guessed'}</option>
          {guess.alternatives.map(({ label }) => (
            <option key={label} value={label}>
              {label}
            </option>
          ))}
        </select>
      )}
    </>
  );
  return (
    <div aria-busy={!current}>
      <h1>To confirm</h1>
      <p class="soft">
        The files do not say these things, so they were guessed or left out. Put right any that is wrong, from its menu
        or on its line, and confirm it. A choice from a menu counts once it is confirmed.
      </p>
      <ul class="guesses">
        {[...groups].map(([remark, some]) => (
          <li key={remark}>
            <div>
              <Words text={sentence(some[0]?.is_left_out ? `left out: ${remark}` : remark)} />
              {some.length === 1 ? (
                <div class="one">{some.map(one)}</div>
              ) : (
                <Fold title={summaryOf(some)} isUsed={some.some(chosen)}>
                  {some.map((guess) => (
                    <div key={guess.line} class="one">
                      {one(guess)}
                      <button
                        type="button"
                        class="quiet"
                        aria-label={`Confirm ${guess.subject}`}
                        onClick={confirm(remark, [guess])}
                      >
                        Confirm
                      </button>
                    </div>
                  ))}
                </Fold>
              )}
            </div>
            <button type="button" onClick={confirm(remark, some)}>
              {some[0]?.is_left_out ? 'Noted' : some.length > 1 ? 'Confirm all' : 'Confirm'}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
