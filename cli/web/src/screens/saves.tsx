import { useReply } from '../engine/use-reply';
import { hasEnding } from '../keeping/disk';
import { addGameFiles, removeDropped } from '../keeping/dropped';
import { gameFilesOf, mapsIn, savesIn } from '../keeping/game-files';
import type { Model } from '../keeping/model';
import type { SavesWork } from '../keeping/work';
import { navigation } from '../navigation';
import { Job } from '../parts/frame';
import { DropZone } from '../parts/inputs';
import { GameChips, ONLY_IMITATIONS, Progress, WhichSide } from '../parts/saves';
import { Imported } from './imported';
import { logNameFor, Terms, termsOf } from './scenario';

function Result({ model }: { model: Model<SavesWork> }) {
  const { saved, plays, isOver } = model.work;
  const files = saved.dropped;
  const terms = savesIn(files).length > 0 ? termsOf(model.work) : undefined;
  const imported = useReply('scenario', terms && { ...gameFilesOf(files), ...terms, isOver }, files, 30);
  const { reply, current } = imported;
  if (!terms)
    return (
      <div class="waiting">
        <h2>The battle will appear here</h2>
        <p>
          Give the saves: all of them, some, or only the last, in any order. Then give the game's own folder, in which
          the scenario, the order of battle and the map are found.
        </p>
      </div>
    );
  if (!current)
    return (
      <div class="waiting" aria-busy>
        <h2>Reading the saves</h2>
        <Progress />
      </div>
    );
  const isFoggy = !!reply?.shows_both_armies;
  if (isFoggy && (plays === undefined || (plays !== '' && !reply?.sides.includes(plays))))
    return (
      <WhichSide sides={reply?.sides ?? []} choose={model.setter('plays')} onOver={() => model.set({ isOver: true })} />
    );
  const scenario = [...files.keys()].find((name) => hasEnding(name, '.scn'));
  const start = (text: string): void =>
    navigation.goOn(logNameFor(scenario), text, { maps: mapsIn(files), plays: isFoggy ? plays : undefined });
  return (
    <>
      <Imported replied={imported} onward="Score the battle" take={start} />
      {reply?.log && (isFoggy || isOver) && (
        <p class="soft">
          {isOver ? 'The game is over.' : plays ? `You play ${plays}.` : 'You see both armies.'}{' '}
          <button type="button" class="link" onClick={() => model.set({ plays: undefined, isOver: false })}>
            Change that
          </button>
        </p>
      )}
    </>
  );
}

export function Saves({ model }: { model: Model<SavesWork> }) {
  return (
    <Job
      title="Read saved games"
      lead={`Each turn's losses, moves and objectives come in from the game's own saves. ${ONLY_IMITATIONS}`}
      help="saves"
      model={model}
      result={<Result model={model} />}
    >
      <DropZone
        label="Drop the saves here, and the game's folder"
        take={({ files }) => addGameFiles(model, files)}
        withFolder
      >
        <GameChips files={model.work.saved.dropped} remove={(name) => removeDropped(model, name)} />
      </DropZone>
      <Terms model={model} />
    </Job>
  );
}
