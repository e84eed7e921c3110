import type { Choice } from '../engine/protocol';

const plain = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
const wordsOf = (text: string): string[] =>
  plain(text)
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

interface Indexed {
  names: string[];
  own: string[];
  all: string[];
}

const index = new WeakMap<Choice, Indexed>();

function indexed(choice: Choice): Indexed {
  const own = (): string[] => wordsOf(`${choice.label} ${choice.value}`);
  const entry = index.get(choice) ?? {
    names: [plain(choice.label), plain(choice.value)],
    own: own(),
    all: [...own(), ...wordsOf(choice.detail)],
  };
  index.set(choice, entry);
  return entry;
}

/** Those in which each typed word starts a word: by the name itself first, and by its formation last. */
export function search(choices: Choice[], query: string): Choice[] {
  const whole = plain(query.trim());
  const typed = wordsOf(query);
  const hasAll = (words: string[]): boolean => typed.every((part) => words.some((word) => word.startsWith(part)));
  const ranks: Choice[][] = [[], [], [], []];
  for (const choice of choices) {
    const { names, own, all } = indexed(choice);
    const rank = [
      names.includes(whole),
      names.some((name) => name.startsWith(whole)),
      hasAll(own),
      hasAll(all),
    ].indexOf(true);
    ranks[rank]?.push(choice);
  }
  return ranks.flat();
}
