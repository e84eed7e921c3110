/** Reading an entry by what the engine says of its form. */

import { ask } from '../engine/client';
import type { Blank, Choice, Entry, Form, Forms, Group, Lack, Lists, Row, Written } from '../engine/protocol';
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
  return (lists[blank.list] ?? []).filter(
    ({ side }) => (own === null || side === own) && (other === null || side !== other),
  );
}

/**
 * The entry as its form shows it, which is also what is submitted. A name that was typed in full is its choice, and
 * what a hidden blank holds is left out.
 */
export function asShown(form: Form, entry: Entry, lists: Lists): Entry {
  const shown: Entry = {};
  for (const group of form.groups) {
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
        return (
          blank.list && !choicesFor(blank, { group, row: i }, form, shown, lists).some((each) => each.value === value)
        );
      });
      if (fault) return idOf(group.key, i, fault.key);
    }
  }
  return undefined;
}

/** The engine is given only the choices that were made, and so need not read the log. */
export async function written({ forms, lists }: Forms, key: string, entry: Entry): Promise<Written> {
  const form = forms.find((each) => each.key === key);
  const values = new Set(Object.values(entry).flat().flatMap(Object.values));
  const chosen = Object.entries(lists).map(([name, list]) => [name, list.filter(({ value }) => values.has(value))]);
  return form ? ask('write', { form, lists: Object.fromEntries(chosen), entry }) : { text: '', lacks: [] };
}

export const needsNothing = (form: Form): boolean => !firstFault(form, {}, {});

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
