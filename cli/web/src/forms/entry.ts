/** Reading an entry by what the engine says of its form. */

import type { Blank, Choice, Entry, Form, Group, Lack, Lists, Row } from '../engine/protocol';

export const rowsOf = (entry: Entry, group: Group): Row[] => entry[group.key] ?? [{}];

export const valueIn = (row: Row, blank: Blank): string => row[blank.key] ?? blank.initial;

export const idOf = (group: string, row: number, blank: string): string => `${group}.${row}.${blank}`;

function firstChoice(group: Group | undefined, row: Row | undefined, lists: Lists): Choice | undefined {
  const blank = group?.blanks.find(({ list }) => list);
  return blank && lists[blank.list]?.find(({ value }) => value === row?.[blank.key]);
}

export function blanksFor(group: Group, row: Row, lists: Lists): Blank[] {
  const unwanted = firstChoice(group, row, lists)?.is_leader ? 'unit' : 'leader';
  return group.blanks.filter((blank) => blank.only_for !== unwanted);
}

export function choicesFor(
  blank: Blank,
  at: { group: Group; row: number },
  form: Form,
  entry: Entry,
  lists: Lists,
): Choice[] {
  const sideOf = (key: string): number | null =>
    firstChoice(
      form.groups.find((group) => group.key === key),
      entry[key]?.[0],
      lists,
    )?.side ?? null;
  const setsTheSide = at.group.key === blank.with && at.row === 0 && at.group.blanks[0] === blank;
  const [own, other] = [setsTheSide ? null : sideOf(blank.with), sideOf(blank.against)];
  return (lists[blank.list] ?? []).filter(
    ({ side }) => (own === null || side === own) && (other === null || side !== other),
  );
}

/** The first blank that must be filled and is not, so that Enter can go to it without waiting for the engine. */
export function firstGap(form: Form, entry: Entry, lists: Lists): string | undefined {
  for (const group of form.groups) {
    for (const [i, row] of rowsOf(entry, group).entries()) {
      if ((i > 0 || group.optional) && !Object.values(row).some(Boolean)) continue;
      const gap = blanksFor(group, row, lists).find((blank) => blank.required && !valueIn(row, blank));
      if (gap) return idOf(group.key, i, gap.key);
    }
  }
  return undefined;
}

export function wordsFor(lack: Lack, form: Form): string {
  const group = form.groups.find(({ key }) => key === lack.group);
  const label = group?.blanks.find(({ key }) => key === lack.blank)?.label;
  return `${group?.label ? `${group.label}: ` : ''}“${label}” ${lack.message}`;
}

export const isEmpty = (entry: Entry): boolean =>
  !Object.values(entry).some((rows) => rows.some((row) => Object.values(row).some(Boolean)));

/** Or else the form's button. */
export function nextBlank(input: HTMLElement): HTMLElement | undefined {
  const all = [...(input.closest('form')?.querySelectorAll<HTMLElement>('[name], [type=submit]') ?? [])];
  return all[all.indexOf(input) + 1];
}

/** With its text selected, as the Tab key leaves it. */
export function focusOn(blank: HTMLElement | null | undefined): void {
  blank?.focus();
  if (blank instanceof HTMLInputElement) blank.select();
}

export function focusBlank(within: Element | null, id?: string): void {
  focusOn(within?.querySelector<HTMLElement>(id ? `[name="${id}"]` : '[name]'));
}
