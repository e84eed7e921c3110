import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { LogEditor } from '../editor/log-editor';
import { ask } from '../engine/client';
import type { Entry, Files, Form, Lack, Lists } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import { Blanks } from '../forms/blanks';
import { firstGap, focusBlank, idOf, wordsFor } from '../forms/entry';
import { readAll } from '../keeping/disk';
import type { Game } from '../keeping/game';
import { Cells, DropZone, FileChips, without } from '../parts/inputs';
import { attempt } from '../parts/notices';
import { Tabs } from '../parts/tabs';
import { Imported } from '../screens/imported';
import { useAdding } from './adding';

type Add = ReturnType<typeof useAdding>['add'];
const SHEET = 'sheet';

interface FormProps {
  game: Game;
  part: string;
  form: Form;
  lists: Lists;
  add: Add;
}

function EntryForm({ game, part, form, lists, add }: FormProps) {
  const element = useRef<HTMLFormElement>(null);
  const isAdding = useRef(false);
  const [lacks, setLacks] = useState<Lack[]>([]);
  const entry = game.entries[form.key] ?? {};
  const set = (changed: Entry): void => {
    game.jot({ entries: { ...game.entries, [form.key]: changed } });
    setLacks([]);
  };
  const submit = async (): Promise<void> => {
    const gap = firstGap(form, entry, lists);
    if (gap) return focusBlank(element.current, gap);
    const written = await ask('write', { log: game.log, part, form: form.key, entry }, game.files);
    const [lack] = written.lacks;
    setLacks(written.lacks);
    if (lack) return focusBlank(element.current, idOf(lack.group, lack.row, lack.blank));
    await add(written.text, () => {
      set({});
      focusBlank(element.current);
    });
  };
  // A held Enter must not add the same shot twice.
  const submitOnce = (event: Event): void => {
    event.preventDefault();
    if (isAdding.current) return;
    isAdding.current = true;
    attempt(() =>
      submit().finally(() => {
        isAdding.current = false;
      }),
    );
  };
  return (
    <form
      ref={element}
      aria-label={form.title}
      onSubmit={submitOnce}
      onKeyDown={(event) => event.key === 'Enter' && event.target instanceof HTMLSelectElement && submitOnce(event)}
    >
      <Blanks form={form} lists={lists} entry={entry} lacks={lacks} set={set} />
      <button type="submit" class="primary">
        Add
      </button>
      {lacks.map((lack) => (
        <p key={idOf(lack.group, lack.row, lack.blank)} class="lack" role="alert">
          {wordsFor(lack, form)}.
        </p>
      ))}
    </form>
  );
}

function SheetForm({ game, add }: { game: Game; add: Add }) {
  const [dropped, setDropped] = useState<Files>(new Map());
  const { pasted } = game;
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
  const clear = (): void => {
    setDropped(new Map());
    game.jot({ pasted: '' });
  };
  return (
    <div class="from-sheet">
      <DropZone
        label="Drop a sheet of battles, players or units here"
        take={async ({ files: picked }) => setDropped(new Map([...dropped, ...(await readAll(picked))]))}
      >
        <FileChips names={[...dropped.keys()]} remove={(name) => setDropped(without(dropped, name))} />
      </DropZone>
      <Cells label="Or paste cells, with their headings" value={pasted} set={(cells) => game.jot({ pasted: cells })} />
      <Imported replied={imported} onward="Add to the log" take={(lines) => attempt(() => add(lines, clear))} />
    </div>
  );
}

export function Record({ game, editor }: { game: Game; editor: LogEditor }) {
  const element = useRef<HTMLElement>(null);
  const { part } = editor;
  // After an entry the next must not wait, but there is no hurry while the text is being typed.
  const { reply, current } = useReply('forms', { log: game.log, part }, game.files, editor.view.hasFocus ? 400 : 0);
  const { add, shown } = useAdding(game, editor);
  const [wanted, setWanted] = useState('');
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
      setWanted(tab[0]);
      queueMicrotask(() => focusBlank(element.current));
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  // When a form gives way to another, as after the first turn is opened, the typist's place goes with it.
  const hadFocus = element.current?.querySelector('form')?.contains(document.activeElement);
  useEffect(() => {
    if (hadFocus && document.activeElement === document.body) focusBlank(element.current);
  });

  return (
    <section class="record" aria-label="Record" aria-busy={!current} ref={element}>
      {forms.length > 0 && <Tabs label="What happened" kind="pills" tabs={tabs} chosen={chosen} choose={setWanted} />}
      {reply && forms.length === 0 && (
        <p class="soft">Once the log has its rules and two sides, its turns can be recorded here.</p>
      )}
      {form && reply && <EntryForm key={form.key} game={game} part={part} form={form} lists={reply.lists} add={add} />}
      {chosen === SHEET && <SheetForm game={game} add={add} />}
      {shown}
    </section>
  );
}
