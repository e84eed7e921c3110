import { useMemo, useState } from 'preact/hooks';
import { ask } from '../engine/client';
import type { Files, Setting } from '../engine/protocol';
import { useReply } from '../engine/use-reply';
import { download, pick, readAll } from '../keeping/disk';
import { Refusal } from '../keeping/opening';
import { keepRulings, rulings } from '../keeping/rulings';
import type { Pair } from '../keeping/work';
import { modal } from './dialog';
import { counted, Messages, sentence } from './messages';

const FILE = 'club-rulings.txt';

const settled = (settings: Setting[]): Pair[] =>
  settings.filter(({ value }) => value).map(({ key, value }) => [key, value]);

/** From a file of rulings, or from a log's set-up. */
export async function rulingsIn(part: string, files: Files): Promise<Pair[]> {
  const { settings, messages } = await ask('rulings', { part }, files);
  const errors = messages.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new Refusal(errors.slice(0, 1));
  if (settled(settings).length === 0) throw new Error(`${part} sets no ruling or value.`);
  return settled(settings);
}

export function SettingRow({
  setting,
  value,
  note,
  isMarked,
  unset,
  set,
}: {
  setting: Setting;
  value: string;
  note: string;
  isMarked: boolean;
  /** The words for having no value, if it may have none. */
  unset?: string;
  set(value: string): void;
}) {
  const { key, choices } = setting;
  const common = {
    'aria-label': key,
    value,
    onInput: (event: { currentTarget: { value: string } }) => set(event.currentTarget.value),
  };
  return (
    <li class={isMarked ? 'tried' : ''}>
      <div>
        {sentence(setting.meaning)}
        <small>
          <code>{key}</code> · {note}
        </small>
      </div>
      {choices.length > 0 ? (
        <select {...common}>
          {unset && <option value="">{unset}</option>}
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        <input {...common} placeholder={unset ?? setting.value} title={setting.range} spellcheck={false} />
      )}
    </li>
  );
}

function RulingsForm({ close }: { close(): void }) {
  const [typed, setTyped] = useState(() => Object.fromEntries(rulings.value));
  const [trouble, setTrouble] = useState('');
  const filesOf = (values: Record<string, string>): Files =>
    new Map([
      [
        FILE,
        Object.entries(values)
          .map(([key, value]) => (value.trim() ? `set ${key} ${value}\n` : ''))
          .join(''),
      ],
    ]);
  const files = useMemo(() => filesOf(typed), [typed]);
  const { reply, current } = useReply('rulings', { part: FILE }, files);
  const report = (job: Promise<unknown>): void =>
    void job.then(
      () => setTrouble(''),
      (error: Error) => setTrouble(error.message),
    );
  // Only what is sound is kept, and at once, so that no way of leaving loses it.
  const change = async (values: Record<string, string>): Promise<void> => {
    setTyped(values);
    keepRulings(settled((await ask('rulings', { part: FILE }, filesOf(values))).settings));
  };
  const open = async (): Promise<void> => {
    const read = await readAll((await pick('files')).files.slice(0, 1));
    for (const name of read.keys()) await change(Object.fromEntries(await rulingsIn(name, read)));
  };
  const errors = reply?.messages.filter(({ severity }) => severity === 'error') ?? [];
  return (
    <>
      <h2>The club's rulings</h2>
      <p class="soft">
        Settle once what the club's rules leave open, and give its real values for those that we assumed. This browser
        keeps them, and writes them into each game that you close or begin.
      </p>
      <div class="actions">
        <button type="button" class="primary" disabled={errors.length > 0} onClick={close}>
          Done
        </button>
        <button
          type="button"
          disabled={!current || errors.length > 0}
          onClick={() => download(FILE, reply?.text ?? '')}
        >
          Save as a file
        </button>
        <button type="button" onClick={() => report(open())}>
          Open a file
        </button>
      </div>
      <div role="alert">
        {trouble && <p class="doubt">{trouble}</p>}
        <Messages messages={errors} place={() => ''} />
      </div>
      <ul class="settings" aria-busy={!current}>
        {reply?.settings.map((setting) => (
          <SettingRow
            key={setting.key}
            setting={setting}
            value={typed[setting.key] ?? ''}
            note={setting.standing}
            isMarked={!!setting.value}
            unset="Not settled"
            set={(value) => report(change({ ...typed, [setting.key]: value }))}
          />
        ))}
      </ul>
    </>
  );
}

export function RulingsButton() {
  const count = rulings.value.length;
  return (
    <button
      type="button"
      onClick={() => modal("The club's rulings", (close) => <RulingsForm close={() => close()} />, 'rulings')}
    >
      Club's rulings{count > 0 && `: ${counted(count, 'setting')}`}
    </button>
  );
}
