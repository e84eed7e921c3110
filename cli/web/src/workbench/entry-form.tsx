import { useRef } from 'preact/hooks';
import { ask } from '../engine/client';
import type { Entry, Form, Lists } from '../engine/protocol';
import { Blanks } from '../forms/blanks';
import { firstGap, focusBlank, idOf, isEmpty, nextBlank, wordsFor } from '../forms/entry';
import type { Game } from '../keeping/game';
import type { Adding } from './adding';

interface Props {
  game: Game;
  part: string;
  form: Form;
  lists: Lists;
  adding: Adding;
  /** Shows this form, or with no key the first. */
  show(key?: string): void;
}

const isNumber = (input: unknown): boolean =>
  input instanceof HTMLElement && input.parentElement?.matches('.count, .amount') === true;

export function EntryForm({ game, part, form, lists, adding, show }: Props) {
  const element = useRef<HTMLFormElement>(null);
  const isWaiting = useRef(false);
  const entry = (): Entry => game.entries[form.key] ?? {};
  const set = (changed: Entry): void => game.jot({ entries: { ...game.entries, [form.key]: changed } });
  const isUnused = (): boolean => isEmpty(entry()) && !element.current?.querySelector('.options:not([hidden])');

  const submit = (event: Event): void => {
    event.preventDefault();
    const given = entry();
    const gap = firstGap(form, given, lists);
    if (gap) return void focusBlank(element.current, gap);
    // A form that needs nothing, such as the next turn's, must not go twice for a second Enter.
    const needsNothing = !firstGap(form, {}, lists);
    if (needsNothing && isWaiting.current) return;
    isWaiting.current = true;
    adding.onEdited();
    // The typist goes straight on, and the engine catches up.
    set({});
    focusBlank(element.current);
    let atFault: string | undefined;
    adding.add({
      async write() {
        const { text, lacks } = await ask('write', { log: game.log, part, form: form.key, entry: given }, game.files);
        atFault = lacks[0] && idOf(lacks[0].group, lacks[0].row, lacks[0].blank);
        if (text) return { lines: text };
        return {
          objection: `${lacks.map((lack) => wordsFor(lack, form)).join('; ') || 'This cannot be recorded now'}.`,
        };
      },
      putBack(anyway) {
        isWaiting.current = false;
        if (!anyway && !(element.current && isUnused())) return false;
        set(given);
        show(form.key);
        queueMicrotask(() => focusBlank(element.current, atFault));
        return true;
      },
      onAdded() {
        isWaiting.current = false;
        // It is back in the form if it was refused, and then added all the same.
        if (entry() === given) set({});
        if (needsNothing && element.current) show();
      },
    });
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target } = event;
    if (key === 'z' && (event.ctrlKey || event.metaKey) && isUnused()) {
      event.preventDefault();
      adding.undo();
    }
    if (key !== 'Enter' || event.defaultPrevented || !(target instanceof HTMLElement)) return;
    const next = nextBlank(target);
    if (event.repeat) event.preventDefault();
    else if (target instanceof HTMLSelectElement) submit(event);
    else if (isNumber(target) && isNumber(next)) {
      event.preventDefault();
      focusBlank(element.current, next?.getAttribute('name') ?? undefined);
    }
  };
  const leadOf = (given: Entry): string | undefined =>
    given[form.groups[0]?.key ?? '']?.[0]?.[form.groups[0]?.blanks[0]?.key ?? ''];
  const change = (changed: Entry): void => {
    adding.onEdited(leadOf(changed) !== leadOf(entry()));
    set(changed);
  };
  return (
    <form ref={element} aria-label={form.title} onSubmit={submit} onKeyDown={onKeyDown}>
      <Blanks form={form} lists={lists} entry={entry()} lacks={[]} set={change} />
      <button type="submit" class="primary">
        Add
      </button>
    </form>
  );
}
