import type { LogEditor } from '../editor/log-editor';
import { ask } from '../engine/client';
import type { Setting } from '../engine/protocol';
import type { Game } from '../keeping/game';
import { keepRulings, rulings } from '../keeping/rulings';
import type { Pair } from '../keeping/work';
import { counted } from '../parts/messages';
import { attempt, tell } from '../parts/notices';
import { RulingsButton, rulingsIn, SettingRow } from '../parts/rulings';

/** As they were typed, so one may be empty. */
type WhatIfs = Record<string, string>;

interface Props {
  game: Game;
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

export function Settings({ game, settings, whatIfs, set }: Props) {
  const change = ({ key, value }: Setting, typed: string): void => {
    const others = Object.entries(whatIfs).filter(([each]) => each !== key);
    set(Object.fromEntries(typed !== value ? [...others, [key, typed]] : others));
  };
  const own = rulings.value.filter(([key]) => settings.some((setting) => setting.key === key));
  const keep = async (): Promise<void> => {
    const found = await rulingsIn(game.log, game.files);
    keepRulings([...new Map([...rulings.value, ...found])]);
    tell(`Kept for the next game: ${counted(found.length, 'setting')}.`);
  };
  return (
    <>
      <h2>Settings</h2>
      <p class="soft">
        Change one to see what it would do. That is a what-if: every report says so, and the log stays as it is unless
        you write it in. An assumed value is our placeholder for one of the club's that we could not obtain.
      </p>
      <div class="actions unprinted">
        <RulingsButton />
        <button type="button" onClick={() => attempt(keep)}>
          Keep this log's as the club's
        </button>
        {own.length > 0 && (
          <button type="button" onClick={() => set(Object.fromEntries(own))}>
            Try the club's here
          </button>
        )}
      </div>
      <ul class="settings">
        {settings.map((setting) => {
          const isTried = !!whatIfs[setting.key]?.trim();
          return (
            <SettingRow
              key={setting.key}
              setting={setting}
              value={whatIfs[setting.key] ?? setting.value}
              note={isTried ? `what-if, in place of ${setting.value}` : setting.standing}
              isMarked={isTried}
              set={(typed) => change(setting, typed)}
            />
          );
        })}
      </ul>
    </>
  );
}
