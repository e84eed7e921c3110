import { useRef } from 'preact/hooks';
import type { Entry, Form, Lists } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import { Blanks } from '../forms/blanks';
import { asShown, firstFault, focusBlank, isEmpty, needsNothing, nextBlank, toWrite, wordsFor } from '../forms/entry';
import type { Game } from '../keeping/game';
import type { Adding } from './adding';

interface Props {
  game: Game;
  form: Form;
  lists: Lists;
  adding: Adding;
}

const isNumber = (input: unknown): boolean =>
  input instanceof HTMLElement && input.parentElement?.matches('.count, .amount') === true;

/** How a stack's loss will be shared out. */
function Split({ form, lists, entry }: Pick<Props, 'form' | 'lists'> & { entry: Entry }) {
  const stacks = form.groups.filter(({ key, splits }) => splits && !isEmpty({ [key]: entry[key] ?? [] }));
  const { reply } = useReply('write', stacks.length > 0 ? toWrite(form, lists, entry) : undefined);
  const lacks = reply?.lacks.filter(({ group }) => stacks.some(({ key }) => key === group)) ?? [];
  return (
    <p class="split" role="status">
      {[reply?.remark, ...lacks.map((lack) => `${wordsFor(lack, form)}.`)].join(' ').trim()}
    </p>
  );
}

export function EntryForm({ game, form, lists, adding }: Props) {
  const element = useRef<HTMLFormElement>(null);

  const submit = (event: Event): void => {
    event.preventDefault();
    const entry = asShown(form, game.entryOf(form.key), lists);
    const fault = firstFault(form, entry, lists);
    if (fault) return void focusBlank(element.current, fault);
    // A form such as the next turn's must not go twice for a second Enter.
    if (needsNothing(form) && adding.isWaiting(form.key)) return;
    adding.add({ form, entry });
    queueMicrotask(() => focusBlank(element.current));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target } = event;
    // Once anything has been typed in the form, even if it was rubbed out, Ctrl+Z belongs to its fields.
    if (key === 'z' && (event.ctrlKey || event.metaKey) && Object.keys(game.entryOf(form.key)).length === 0) {
      event.preventDefault();
      if (!event.repeat && game.work.waiting.length === 0) adding.undo();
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
    adding.onEdited(form.key, leadOf(changed) !== leadOf(game.entryOf(form.key)));
    game.fillIn(form.key, changed);
  };
  return (
    <form ref={element} aria-label={form.title} onSubmit={submit} onKeyDown={onKeyDown}>
      <Blanks form={form} lists={lists} entry={game.entryOf(form.key)} lacks={[]} set={change} />
      <button type="submit" class="primary">
        Add
      </button>
      {form.groups.some(({ splits }) => splits) && (
        <Split form={form} lists={lists} entry={asShown(form, game.entryOf(form.key), lists)} />
      )}
    </form>
  );
}
