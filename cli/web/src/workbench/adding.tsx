import { useRef, useState } from 'preact/hooks';
import type { LogEditor } from '../editor/log-editor';
import { ask } from '../engine/client';
import type { Addition, Files, Message } from '../engine/protocol';
import type { Game } from '../keeping/game';
import { Messages, placeOf } from '../parts/messages';
import { attempt } from '../parts/notices';
import type { Links } from '../parts/report';

/** Something to be added. Its form has been cleared for the next, so it must be handed back if it is refused. */
export interface Offer {
  /** The lines, or else why there are none. */
  write(): Promise<{ lines: string } | { objection: string }>;
  /** False if the form is in use again, unless `anyway`. */
  putBack(anyway: boolean): boolean;
  onAdded(): void;
}

interface Outcome {
  offer: Offer;
  part: string;
  lines: string;
  objection?: string;
  addition?: Addition;
  isBackInForm?: boolean;
}

const MOST_CHANGES = 8;

const figure = (value: number | string | null): string =>
  typeof value === 'number' ? value.toLocaleString('en', { maximumFractionDigits: 2 }) : (value ?? 'none');

function Changes({ data: { changes = [], assumptions = [] } }: Pick<Addition, 'data'>) {
  return (
    <ul class="changes">
      {changes.slice(0, MOST_CHANGES).map(({ figure: what, name, before, after }) => (
        <li key={`${what} ${name}`}>
          {name} {what} {before !== null && `${figure(before)} → `}
          <b>{figure(after)}</b>
        </li>
      ))}
      {changes.length === 0 && <li>No score or result changes.</li>}
      {changes.length > MOST_CHANGES && <li>and {changes.length - MOST_CHANGES} more</li>}
      {assumptions.length > 0 && <li class="soft">Assumed: {assumptions.map(({ key }) => key).join(', ')}</li>}
    </ul>
  );
}

function Lines({ lines }: { lines: string }) {
  const [first = '', ...more] = lines.trim().split('\n');
  return (
    <>
      <code>{first}</code>
      {more.length > 0 && ` and ${more.length} more`}
    </>
  );
}

/** Checks offers in turn against the end of the file in the editor, appends those that hold, and tells of each. */
export function useAdding(game: Game, editor: LogEditor, links: Links) {
  const queue = useRef(Promise.resolve());
  /** Once the files change again, it is no longer the thing to undo. */
  const [added, setAdded] = useState<Outcome & { files: Files; isUndone?: boolean }>();
  const [refusals, setRefusals] = useState<Outcome[]>([]);
  const forget = (outcome: Outcome): void => setRefusals((all) => all.filter((each) => each !== outcome));

  const tryOut = async (offer: Offer, part: string, force: boolean): Promise<Outcome> => {
    const written = await offer.write();
    if ('objection' in written) return { offer, part, lines: '', ...written };
    const before = game.textOf(part);
    const addition = await ask('add', { log: game.log, part, ...written, force }, game.filesToAppendTo(part));
    return game.textOf(part) === before ? { offer, part, ...written, addition } : tryOut(offer, part, force);
  };
  const add = (offer: Offer, part = editor.part, force = false): void => {
    const step = async (): Promise<void> => {
      const outcome = await tryOut(offer, part, force).catch(
        (error: Error): Outcome => ({ offer, part, lines: '', objection: error.message }),
      );
      if (outcome.addition?.added) {
        editor.append(part, outcome.addition.added);
        setAdded({ ...outcome, files: game.files });
        return offer.onAdded();
      }
      const refusal = { ...outcome, isBackInForm: offer.putBack(false) };
      setAdded(undefined);
      setRefusals((all) => [...all, refusal]);
    };
    const turn = queue.current.then(step);
    queue.current = turn.catch(() => undefined);
    attempt(() => turn);
  };
  const canUndo = added?.files === game.files && !added.isUndone;
  const undo = (): void => {
    editor.undo();
    if (canUndo) setAdded({ ...added, files: game.files, isUndone: true });
  };

  const drawRefusal = (outcome: Outcome) => {
    const { offer, part, lines, objection, addition, isBackInForm } = outcome;
    const lastOldLine = game.textOf(part).trimEnd().split('\n').length;
    const place = (message: Message) =>
      (message.file !== part || message.line <= lastOldLine) && (
        <button type="button" class="link" onClick={() => links.goTo(message.file, message.line)}>
          Already in {placeOf(message)}:
        </button>
      );
    const button = (words: string, act: () => unknown) => (
      <button
        type="button"
        class="fix"
        onClick={() => {
          forget(outcome);
          act();
        }}
      >
        {words}
      </button>
    );
    return (
      <div class="outcome refused">
        <p>
          <b>Not added</b> {objection ?? <Lines lines={lines} />}
          {addition?.errors === 0 && button('Add it all the same', () => add(offer, part, true))}
          {!isBackInForm && button('Put it back in the form', () => offer.putBack(true))}
          {button('Dismiss', () => undefined)}
        </p>
        {addition && <Messages messages={addition.messages} place={place} />}
      </div>
    );
  };
  const shown = (
    <div class="outcomes" role="status">
      {refusals.map(drawRefusal)}
      {added?.files === game.files && added.addition && (
        <div class="outcome">
          <p>
            <b>{added.isUndone ? 'Taken back' : 'Added'}</b> <Lines lines={added.lines} />
            {canUndo && (
              <button type="button" class="fix" onClick={undo}>
                Undo this entry
              </button>
            )}
          </p>
          {canUndo && (
            <>
              <Messages messages={added.addition.messages} place={() => null} />
              {added.addition.verdict.slice(1).map((news) => (
                <p key={news} class="news">
                  {news}
                </p>
              ))}
              <Changes data={added.addition.data} />
            </>
          )}
        </div>
      )}
    </div>
  );
  /** A refusal goes when its entry is corrected. It stays if the typist has missed it, and typed another over it. */
  const onEdited = (isAnother = false): void => {
    if (!refusals.some((each) => each.isBackInForm)) return;
    setRefusals((all) =>
      isAnother ? all.map((each) => ({ ...each, isBackInForm: false })) : all.filter((each) => !each.isBackInForm),
    );
  };
  return { add, undo, onEdited, shown };
}

export type Adding = ReturnType<typeof useAdding>;
