import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { LogEditor } from '../editor/log-editor';
import type { Files } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import { focusBlank } from '../forms/entry';
import { readAll } from '../keeping/disk';
import type { Game } from '../keeping/game';
import { Cells, DropZone, FileChips, without } from '../parts/inputs';
import type { Links } from '../parts/report';
import { Tabs } from '../parts/tabs';
import { Imported } from '../screens/imported';
import { type Adding, useAdding } from './adding';
import { EntryForm } from './entry-form';

const SHEET = 'sheet';

function SheetForm({ game, adding }: { game: Game; adding: Adding }) {
  const [isAdding, setAdding] = useState(false);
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
  const take = (lines: string): void => {
    if (isAdding) return;
    setAdding(true);
    adding.onEdited();
    adding.add({
      write: async () => ({ lines }),
      putBack() {
        setAdding(false);
        return true;
      },
      onAdded() {
        setAdding(false);
        setDropped(new Map());
        game.jot({ pasted: '' });
      },
    });
  };
  useEffect(() => adding.onEdited(), [files]);
  return (
    <div class="from-sheet">
      <DropZone
        label="Drop a sheet of battles, players or units here"
        take={async ({ files: picked }) => setDropped(new Map([...dropped, ...(await readAll(picked))]))}
      >
        <FileChips names={[...dropped.keys()]} remove={(name) => setDropped(without(dropped, name))} />
      </DropZone>
      <Cells label="Or paste cells, with their headings" value={pasted} set={(cells) => game.jot({ pasted: cells })} />
      <Imported replied={imported} onward="Add to the log" take={take} />
    </div>
  );
}

interface Props {
  game: Game;
  editor: LogEditor;
  links: Links;
  /** Brings the forms into view. */
  reveal(): void;
}

export function Record({ game, editor, links, reveal }: Props) {
  const element = useRef<HTMLElement>(null);
  const { part } = editor;
  // After an entry the next must not wait, but there is no hurry while the text is being typed.
  const { reply, current } = useReply('forms', { log: game.log, part }, game.files, editor.view.hasFocus ? 400 : 0);
  const adding = useAdding(game, editor, links);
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
      reveal();
      queueMicrotask(() => focusBlank(element.current));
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
      {forms.length > 0 && <Tabs label="What happened" kind="pills" tabs={tabs} chosen={chosen} choose={setWanted} />}
      {reply && forms.length === 0 && (
        <p class="soft">Once the log has its rules and two sides, its turns can be recorded here.</p>
      )}
      {form && reply && (
        <EntryForm
          key={form.key}
          game={game}
          part={part}
          form={form}
          lists={reply.lists}
          adding={adding}
          show={(key) => setWanted(key ?? '')}
        />
      )}
      {chosen === SHEET && <SheetForm game={game} adding={adding} />}
      {adding.shown}
    </section>
  );
}
