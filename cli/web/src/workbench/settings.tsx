import type { LogEditor } from '../editor/log-editor';
import { ask } from '../engine/client';
import type { Setting } from '../engine/protocol';
import type { Game } from '../keeping/game';
import type { Pair } from '../keeping/work';
import { sentence } from '../parts/messages';

/** As they were typed, so one may be empty. */
type WhatIfs = Record<string, string>;

interface Props {
  settings: Setting[];
  whatIfs: WhatIfs;
  set(whatIfs: WhatIfs): void;
}

/** Makes the what-ifs the log's own, in one change. */
export async function adopt(game: Game, editor: LogEditor, whatIfs: Pair[]): Promise<void> {
  const { log, files } = game;
  let lines = game.textOf(log);
  for (const [key, value] of whatIfs) {
    const { line, replaced, text } = await ask('set', { lines, key, value });
    lines = lines
      .split('\n')
      .toSpliced(line - 1, replaced, text)
      .join('\n');
  }
  if (files === game.files && (await editor.replaceAll(log, lines))) game.set({ whatIfs: {} });
}

export function Settings({ settings, whatIfs, set }: Props) {
  const change = ({ key, value }: Setting, typed: string): void => {
    const others = Object.entries(whatIfs).filter(([each]) => each !== key);
    set(Object.fromEntries(typed !== value ? [...others, [key, typed]] : others));
  };
  return (
    <>
      <h2>Settings</h2>
      <p class="soft">
        Change one to see what it would do. That is a what-if: every report says so, and the log stays as it is unless
        you write it in. An assumed value is our placeholder for one of the club's that we could not obtain.
      </p>
      <ul class="settings">
        {settings.map((setting) => {
          const { key, choices } = setting;
          const common = {
            'aria-label': key,
            value: whatIfs[key] ?? setting.value,
            onInput: (event: { currentTarget: { value: string } }) => change(setting, event.currentTarget.value),
          };
          const isTried = !!whatIfs[key]?.trim();
          return (
            <li key={key} class={isTried ? 'tried' : ''}>
              <div>
                {sentence(setting.meaning)}
                <small>
                  <code>{key}</code> · {isTried ? `what-if, in place of ${setting.value}` : setting.standing}
                </small>
              </div>
              {choices.length > 0 ? (
                <select {...common}>
                  {choices.map((choice) => (
                    <option key={choice}>{choice}</option>
                  ))}
                </select>
              ) : (
                <input {...common} placeholder={setting.value} title={setting.range} spellcheck={false} />
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
