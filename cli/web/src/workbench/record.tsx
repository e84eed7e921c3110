import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { LogEditor } from '../editor/log-editor';
import type { Files } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import { focusBlank } from '../forms/entry';
import { addDropped, removeDropped } from '../keeping/dropped';
import type { Game } from '../keeping/game';
import { SHEET } from '../keeping/work';
import { Cells, DropZone, FileChips } from '../parts/inputs';
import type { Links } from '../parts/report';
import { Tabs } from '../parts/tabs';
import { Imported } from '../screens/imported';
import { Adding } from './adding';
import { EntryForm } from './entry-form';
import { Outcomes } from './outcomes';

function SheetForm({ game, adding }: { game: Game; adding: Adding }) {
  const { pasted, saved } = game.work;
  const { dropped } = saved;
  const files = useMemo(
    (): Files => (pasted.trim() ? new Map(dropped).set('pasted cells', pasted) : dropped),
    [dropped, pasted],
  );
  const imported = useReply(
    'sheets',
    files.size > 0 ? { sheets: [...files.keys()], bare: true } : undefined,
    files,
    150,
  );
  const editing =
    <Given, Result>(change: (given: Given) => Result) =>
    (given: Given): Result => {
      adding.onEdited(SHEET);
      return change(given);
    };
  // It is cleared once its lines are added, so nothing else may be put in it meanwhile.
  return (
    <fieldset class="from-sheet" disabled={adding.isWaiting(SHEET)}>
      <DropZone
        label="Drop a sheet of battles, players or units here"
        take={editing(({ files: picked }) => addDropped(game, picked))}
      >
        <FileChips names={[...dropped.keys()]} remove={editing((name) => removeDropped(game, name))} />
      </DropZone>
      <Cells label="Or paste cells, with their headings" value={pasted} set={editing(game.setter('pasted'))} />
      <Imported replied={imported} onward="Add to the log" take={(lines) => adding.add({ lines })} />
    </fieldset>
  );
}

interface Props {
  game: Game;
  editor: LogEditor;
  links: Links;
}

export function Record({ game, editor, links }: Props) {
  const element = useRef<HTMLElement>(null);
  // After an entry the next must not wait, but there is no hurry while the text is being typed.
  const { reply, current } = useReply(
    'forms',
    { log: game.log, part: game.newPart },
    game.files,
    editor.view.hasFocus ? 400 : 0,
  );
  const focus = (blank?: string): void => queueMicrotask(() => focusBlank(element.current, blank));
  const adding = useMemo(() => new Adding(game, editor, focus), [game, editor]);
  useLayoutEffect(() => () => adding.close(), [adding]);
  useLayoutEffect(() => void Object.assign(adding, { offered: reply }), [adding, reply]);
  const wanted = game.work.form;
  const forms = reply?.forms ?? [];
  const tabs = [
    ...forms.map(({ key, title }): [string, string] => [key, title]),
    [SHEET, 'Spreadsheet'] as [string, string],
  ];
  const chosen = tabs.some(([key]) => key === wanted) ? wanted : (forms[0]?.key ?? '');
  const form = forms.find(({ key }) => key === chosen);

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const tab = event.altKey && !event.ctrlKey && tabs[Number(/^Digit(\d)$/.exec(event.code)?.[1]) - 1];
      if (!tab) return;
      event.preventDefault();
      game.set({ form: tab[0], hasForms: true, pane: 'record' });
      focus();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  // When a form gives way to another, as after the first turn is opened, the typist's place goes with it.
  const hadFocus = element.current?.querySelector('form')?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) focusBlank(element.current);
  });

  return (
    <section class="record" aria-label="Record" aria-busy={!current} ref={element}>
      {forms.length > 0 && (
        <Tabs label="What happened" kind="pills" tabs={tabs} chosen={chosen} choose={game.setter('form')} />
      )}
      {reply && forms.length === 0 && (
        <p class="soft">Once the log has its rules and two sides, its turns can be recorded here.</p>
      )}
      {form && reply && <EntryForm key={form.key} game={game} form={form} lists={reply.lists} adding={adding} />}
      {chosen === SHEET && <SheetForm game={game} adding={adding} />}
      <Outcomes game={game} adding={adding} links={links} />
    </section>
  );
}
