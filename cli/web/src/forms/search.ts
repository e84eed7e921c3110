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
    all: [...own(), ...wordsOf(`${choice.detail} ${choice.also.join(' ')}`)],
  };
  index.set(choice, entry);
  return entry;
}

/** The choice whose value that is, or else the only one that has it for its whole name. */
export function named(choices: Choice[], text: string): Choice | undefined {
  const whole = plain(text.trim());
  if (!whole) return undefined;
  const exact = choices.find(({ value }) => value === text);
  const alike = exact ? [exact] : choices.filter((choice) => indexed(choice).names.includes(whole));
  return alike.length === 1 ? alike[0] : undefined;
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
