/** What each screen that takes saved games shows. */

import { progress } from '../engine/client';
import type { Files } from '../engine/protocol';
import { savesIn } from '../keeping/game-files';
import { FileChips, Fold } from './inputs';
import { counted } from './messages';

export const ONLY_IMITATIONS =
  'It reads the Napoleonic Battles series alone, with PBEM Encryption off, and has been tried only on imitation saves.';

export function Progress() {
  return <progress aria-label="Reading the saves" value={progress.value} />;
}

/** A battle has too many saves to list them all at once. */
export function GameChips({ files, remove }: { files: Files; remove(name: string): void }) {
  const saves = savesIn(files).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const isFolded = saves.length > 4;
  return (
    <>
      <FileChips names={[...files.keys()].filter((name) => !isFolded || !saves.includes(name))} remove={remove} />
      {isFolded && (
        <Fold title={counted(saves.length, 'save')} isUsed={false}>
          <FileChips names={saves} remove={remove} />
        </Fold>
      )}
    </>
  );
}

interface Props {
  sides: string[];
  /** With an empty name, for one who may see both armies. */
  choose(side: string): void;
  onOver?(): void;
}

export function WhichSide({ sides, choose, onOver }: Props) {
  return (
    <section class="waiting which-side" aria-label="Which side">
      <h2>Which side do you play?</h2>
      <p>
        A save shows both armies, whatever the fog of war. While the game runs, the page shows a player only his own.
      </p>
      <div class="actions">
        {sides.map((side) => (
          <button key={side} type="button" onClick={() => choose(side)}>
            I play {side}
          </button>
        ))}
        <button type="button" onClick={() => choose('')}>
          Neither: show both
        </button>
        {onOver && (
          <button type="button" onClick={onOver}>
            The game is over
          </button>
        )}
      </div>
    </section>
  );
}
