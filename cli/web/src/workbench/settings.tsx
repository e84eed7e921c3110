import type { Setting } from '../engine/protocol';

export type WhatIfs = Record<string, string>;

interface Props {
  settings: Setting[];
  whatIfs: WhatIfs;
  set(whatIfs: WhatIfs): void;
}

export function Settings({ settings, whatIfs, set }: Props) {
  const change = ({ key, value }: Setting, typed: string): void => {
    const others = Object.entries(whatIfs).filter(([each]) => each !== key);
    set(Object.fromEntries(typed && typed !== value ? [...others, [key, typed]] : others));
  };
  return (
    <>
      <h2>Settings</h2>
      <p class="soft">
        Change one to see what it would do. That is a what-if: every report says so, and the log stays as it is. An
        assumed value is our placeholder for one of the club's that we could not obtain.
      </p>
      <ul class="settings">
        {settings.map((setting) => {
          const { key, choices } = setting;
          const common = {
            'aria-label': key,
            value: whatIfs[key] ?? setting.value,
            onChange: (event: { currentTarget: { value: string } }) =>
              change(setting, event.currentTarget.value.trim()),
          };
          return (
            <li key={key} class={key in whatIfs ? 'tried' : ''}>
              <div>
                {setting.meaning}
                <small>
                  <code>{key}</code> · {key in whatIfs ? `what-if, in place of ${setting.value}` : setting.standing}
                </small>
              </div>
              {choices.length > 0 ? (
                <select {...common}>
                  {choices.map((choice) => (
                    <option key={choice}>{choice}</option>
                  ))}
                </select>
              ) : (
                <input {...common} title={setting.range} spellcheck={false} />
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
