/** What a club has settled, kept in this browser for each game that is begun or closed in it. */

import { signal } from '@preact/signals';
import type { Pair } from './work';

const KEY = 'adjutant rulings';

function stored(): Pair[] {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '[]');
  } catch {
    return []; // The first page says that storage is off.
  }
}

export const rulings = signal<Pair[]>(stored());

addEventListener('storage', () => {
  rulings.value = stored();
});

/** They hold for this visit even if they cannot be stored, which throws. */
export function keepRulings(pairs: Pair[]): void {
  rulings.value = pairs;
  localStorage.setItem(KEY, JSON.stringify(pairs));
}
