import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { LogEditor } from '../editor/log-editor';
import { useReply } from '../engine/use-reply';
import { focusBlank } from '../forms/entry';
import type { Game } from '../keeping/game';
import { SHEET } from '../keeping/work';
import { attemptOnce } from '../parts/notices';
import type { Links } from '../parts/report';
import { Tabs } from '../parts/tabs';
import type { Adding } from './adding';
import { EntryForm } from './entry-form';
import { findForm } from './more-forms';
import { Outcomes } from './outcomes';
import { SheetForm } from './sheet-form';

interface Props {
  game: Game;
  editor: LogEditor;
  adding: Adding;
  links: Links;
  isCampaign: boolean;
  only: string | undefined;
}

/** The forms that name no unit. */
const FIT_FOR_ONE_SIDE = ['player', 'note', 'declare', 'date', 'end'];

export function Record({ game, editor, adding, links, isCampaign, only }: Props) {
  const element = useRef<HTMLElement>(null);
  // After an entry the next must not wait, but there is no hurry while the text is being typed.
  const { reply, current } = useReply(
    'forms',
    { log: game.log, part: game.newPart },
    game.files,
    editor.view.hasFocus ? 400 : 0,
  );
  useLayoutEffect(() => void Object.assign(adding, { offered: reply }), [adding, reply]);
  const wanted = game.work.form;
  const usable = reply?.forms.filter(({ key, needs }) => !needs && (!only || FIT_FOR_ONE_SIDE.includes(key))) ?? [];
  const common = only ? usable : usable.filter(({ is_common }) => is_common);
  const form =
    wanted === SHEET || (only && !wanted) ? undefined : (usable.find(({ key }) => key === wanted) ?? common[0]);
  const tabs = [
    ...common,
    { key: SHEET, title: isCampaign ? 'Spreadsheet' : 'Saves or sheet' },
    ...(form && !common.includes(form) ? [form] : []),
  ].map(({ key, title }): [string, string] => [key, title]);
  const more = (): void =>
    attemptOnce('forms', async () => {
      const key = reply && !only && (await findForm(reply));
      if (key) adding.open(key);
    });

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const digit =
        event.altKey && !event.ctrlKey && !document.querySelector('dialog') && /^Digit(\d)$/.exec(event.code)?.[1];
      const tab = tabs[Number(digit) - 1];
      if (!tab && digit !== '0') return;
      event.preventDefault();
      if (tab) adding.open(tab[0]);
      else more();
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
      {reply && (
        <div class="pills">
          <Tabs
            label="What happened"
            kind="pills"
            tabs={tabs}
            chosen={form?.key ?? SHEET}
            choose={game.setter('form')}
          />
          <button type="button" class="quiet" title="Every form (Alt+0)" hidden={!!only} onClick={more}>
            More…
          </button>
        </div>
      )}
      <div class="entry">
        {form && reply && <EntryForm key={form.key} game={game} form={form} lists={reply.lists} adding={adding} />}
        {!form && reply && (
          <SheetForm game={game} editor={editor} adding={adding} isCampaign={isCampaign} only={only} />
        )}
      </div>
      <Outcomes game={game} adding={adding} forms={reply?.forms ?? []} links={links} isForOneSide={!!only} />
    </section>
  );
}
