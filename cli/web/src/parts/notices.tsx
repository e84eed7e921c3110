import { useWatch, Watched } from '../keeping/watched';
import { Words } from './messages';

class Noticeboard extends Watched {
  text = '';
  isTrouble = false;
  private timer = 0;

  post(text: string, isTrouble: boolean): void {
    this.text = text;
    this.isTrouble = isTrouble;
    window.clearTimeout(this.timer);
    if (text && !isTrouble) this.timer = window.setTimeout(() => this.post('', false), 3000 + 50 * text.length);
    this.changed();
  }
}

const board = new Noticeboard();

export const tell = (text: string): void => board.post(text, false);
/** It stays until it is dismissed. */
export const warn = (text: string): void => board.post(text, true);

/** Runs what a button does, and shows whatever goes wrong. */
export function attempt(job: () => Promise<unknown>): void {
  job().catch((error: unknown) => warn(error instanceof Error ? error.message : String(error)));
}

export function Notice() {
  useWatch(board);
  return (
    <div class="notices" role="status">
      {board.text && (
        <div class={board.isTrouble ? 'notice trouble' : 'notice'}>
          <p>
            <Words text={board.text} />
          </p>
          <button type="button" class="quiet" onClick={() => tell('')}>
            Dismiss
          </button>
        </div>
      )}
    </div>
  );
}
