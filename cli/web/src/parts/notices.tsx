import { signal } from '@preact/signals';
import { Words } from './messages';

const board = signal({ text: '', isTrouble: false });
let timer = 0;

function post(text: string, isTrouble: boolean): void {
  board.value = { text, isTrouble };
  window.clearTimeout(timer);
  if (text && !isTrouble) timer = window.setTimeout(() => post('', false), 3000 + 50 * text.length);
}

export const tell = (text: string): void => post(text, false);
/** It stays until it is dismissed. */
export const warn = (text: string): void => post(text, true);

/** Runs what a button does, and shows whatever goes wrong. */
export function attempt(job: () => Promise<unknown>): void {
  job().catch((error: unknown) => warn(error instanceof Error ? error.message : String(error)));
}

const running = new Set<string>();

/** The same, unless a job of that name is still running, as when its button is pressed again out of impatience. */
export function attemptOnce(name: string, job: () => Promise<unknown>): void {
  if (running.has(name)) return;
  running.add(name);
  attempt(() => job().finally(() => running.delete(name)));
}

export function Notice() {
  const { text, isTrouble } = board.value;
  return (
    <div class="notices" role="status">
      {text && (
        <div class={isTrouble ? 'notice trouble' : 'notice'}>
          <p>
            <Words text={text} />
          </p>
          <button type="button" class="quiet" onClick={() => tell('')}>
            Dismiss
          </button>
        </div>
      )}
    </div>
  );
}
