/** Changes to a text as values, so that each can be looked at before it is made. */

import { isolateHistory } from '@codemirror/commands';
import type { ChangeSpec, EditorState, StateCommand, Text, Transaction } from '@codemirror/state';

/** One step for Undo. */
export const changing =
  (changes: ChangeSpec): StateCommand =>
  ({ state, dispatch }) => {
    dispatch(state.update({ changes, annotations: isolateHistory.of('full') }));
    return true;
  };

/** It leaves alone what the two have in common at either end, so that the view stays where it is. */
export function changeTo(doc: Text, text: string): ChangeSpec {
  const old = doc.toString();
  const most = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === text[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
}

/** What the command would do, if anything. */
export function transactionOf(command: StateCommand, state: EditorState): Transaction | undefined {
  const made: Transaction[] = [];
  command({ state, dispatch: (change) => made.push(change) });
  return made[0];
}

export function removedBy({ changes, startState }: Transaction): string {
  const removed: string[] = [];
  changes.iterChangedRanges((from, to) => removed.push(startState.sliceDoc(from, to)));
  return removed.join('');
}
