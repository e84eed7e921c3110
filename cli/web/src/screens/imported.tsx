import type { Replied } from '../engine/use-reply';
import { Messages, sentence, Words } from '../parts/messages';

interface Props {
  replied: Replied<'scenario' | 'sheets'>;
  /** What the button says, and does with the text. */
  onward: string;
  take(text: string): void;
}

export function Notes({ notes }: { notes: string[] }) {
  return (
    <ul class="notes">
      {notes.map((note) => (
        <li key={note}>
          <Words text={sentence(note)} />
        </li>
      ))}
    </ul>
  );
}

/** What an import found and guessed, before the player goes on with it. */
export function Imported({ replied: { reply, trouble, current }, onward, take }: Props) {
  return (
    <div class="imported" aria-busy={!current}>
      {trouble && <p class="doubt">{trouble}</p>}
      {reply?.log && (
        <>
          <div class="verdict">
            <p>{sentence(reply.headline)}</p>
            {reply.at_stake && <p>{sentence(reply.at_stake)}</p>}
          </div>
          <Notes notes={reply.notes} />
        </>
      )}
      {reply && <Messages messages={reply.messages} />}
      {reply?.log && (
        <button type="button" class="primary" disabled={!current} onClick={() => take(reply.log)}>
          {onward}
        </button>
      )}
    </div>
  );
}
