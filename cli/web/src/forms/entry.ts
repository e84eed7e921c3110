/** Reading an entry by what the engine says of its form. */

import type { Blank, Call, Choice, Entry, Form, Group, Lack, Lists, Message, Row } from '../engine/protocol';
import { named } from './search';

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
  const offered = (lists[blank.list] ?? []).filter(
    ({ side }) => side === null || ((own === null || side === own) && side !== other),
  );
  // Until a side is chosen, both may offer the same thing.
  return blank.kind === 'menu' ? [...new Map(offered.map((choice) => [choice.value, choice])).values()] : offered;
}

/** One loss for a whole stack is asked for once there is a stack. */
export const groupsFor = (form: Form, entry: Entry): Group[] =>
  form.groups.filter(({ splits }) => !splits || (entry[splits]?.length ?? 0) > 1);

/**
 * The entry as its form shows it, which is also what is submitted. A name that was typed in full is its choice, and
 * what a hidden blank holds is left out.
 */
export function asShown(form: Form, entry: Entry, lists: Lists): Entry {
  const shown: Entry = {};
  for (const group of groupsFor(form, entry)) {
    const rows: Row[] = [];
    shown[group.key] = rows;
    for (const [i, typed] of rowsOf(entry, group).entries()) {
      const row: Row = {};
      rows.push(row);
      for (const blank of group.blanks) {
        if (!blanksFor(group, row, lists).includes(blank)) continue;
        const value = valueIn(typed, blank);
        const choices = value && blank.kind === 'pick' ? choicesFor(blank, { group, row: i }, form, shown, lists) : [];
        row[blank.key] = named(choices, value)?.value ?? value;
      }
    }
  }
  return shown;
}

/** The first blank that is needed and empty, or that holds something that it does not offer. */
export function firstFault(form: Form, shown: Entry, lists: Lists): string | undefined {
  for (const group of form.groups) {
    for (const [i, row] of rowsOf(shown, group).entries()) {
      if ((i > 0 || group.optional) && !Object.values(row).some((value) => value.trim())) continue;
      const fault = blanksFor(group, row, lists).find((blank) => {
        const value = valueIn(row, blank);
        if (!value.trim()) return blank.required;
        if (blank.kind !== 'pick' && blank.kind !== 'menu') return false;
        return !choicesFor(blank, { group, row: i }, form, shown, lists).some((each) => each.value === value);
      });
      if (fault) return idOf(group.key, i, fault.key);
    }
  }
  return undefined;
}

/** The engine is given only the choices that were made, and so need not read the log. */
export function toWrite(form: Form, lists: Lists, entry: Entry): Call<'write'> {
  const values = new Set(Object.values(entry).flat().flatMap(Object.values));
  const chosen = Object.entries(lists).map(([name, list]) => [name, list.filter(({ value }) => values.has(value))]);
  return { form, lists: Object.fromEntries(chosen), entry };
}

export const needsNothing = (form: Form): boolean =>
  !firstFault(form, {}, {}) && !form.groups.some(({ blanks }) => blanks.some((blank) => blank.is_alternative));

/** The blank whose filling in would mend it. */
export function blankAtFault(form: Form, { code }: Message): string | undefined {
  for (const group of form.groups) {
    const blank = group.blanks.find(({ answers }) => answers === code);
    if (blank) return idOf(group.key, 0, blank.key);
  }
  return undefined;
}

/** Where the typist goes on from an entry that was begun for him. */
export function firstEmpty(form: Form, entry: Entry): string | undefined {
  const all = form.groups.flatMap((group) => group.blanks.map((blank) => ({ group, blank })));
  const empty = all.find(({ group, blank }) => !entry[group.key]?.[0]?.[blank.key]);
  return empty && idOf(empty.group.key, 0, empty.blank.key);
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
