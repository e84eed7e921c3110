import { Fragment } from 'preact';
import type { Blank, Choice, Entry, Form, Group, Lack, Lists, Row } from '../engine/protocol';
import { Words } from '../parts/messages';
import { asShown, blanksFor, choicesFor, focusOn, groupsFor, idOf, nextBlank, rowsOf, valueIn } from './entry';
import { Picker } from './picker';

/** Once what the choice brings has been drawn, which is before the next key can be pressed. */
function focusNext(input: HTMLElement, byEnter: boolean): void {
  queueMicrotask(() => {
    const next = nextBlank(input);
    if (byEnter && next instanceof HTMLButtonElement) next.click();
    else focusOn(next);
  });
}

interface InputProps {
  blank: Blank;
  id: string;
  value: string;
  choices: Choice[];
  isLacking: boolean;
  set(value: string): void;
}

function BlankInput({ blank, id, value, choices, isLacking, set }: InputProps) {
  const common = { name: id, 'aria-invalid': isLacking, 'aria-required': blank.required };
  if (blank.kind === 'pick')
    return <Picker label={blank.label} choices={choices} value={value} set={set} onward={focusNext} input={common} />;
  if (blank.kind === 'tick') {
    return (
      <label class="blank tick">
        <input
          type="checkbox"
          name={id}
          checked={value !== ''}
          onChange={({ currentTarget }) => set(currentTarget.checked ? 'on' : '')}
        />
        <div>
          <Words text={blank.label} />
        </div>
      </label>
    );
  }
  if (blank.kind === 'menu') {
    const isWithdrawn = value !== '' && !choices.some((choice) => choice.value === value);
    return (
      <label class="blank menu">
        <span>{blank.label}</span>
        <select
          {...common}
          aria-invalid={isLacking || isWithdrawn}
          value={value}
          onChange={({ currentTarget }) => set(currentTarget.value)}
        >
          {isWithdrawn && (
            <option value={value} disabled>
              Choose again…
            </option>
          )}
          {!blank.initial && <option value="">{blank.hint || (blank.required ? 'Choose…' : '–')}</option>}
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      </label>
    );
  }
  // A draft may hold a date that was typed, which a picker would hide.
  const isPicked = blank.kind === 'date' && /^(\d{4}-\d\d-\d\d)?$/.test(value);
  return (
    <label class={`blank ${blank.kind}`}>
      <span>{blank.label}</span>
      <input
        {...common}
        type={isPicked ? 'date' : 'text'}
        max={isPicked ? '9999-12-31' : undefined}
        value={value}
        placeholder={blank.hint}
        list={blank.kind === 'place' ? `${id}-places` : undefined}
        autocomplete="off"
        inputMode={blank.kind === 'count' ? 'numeric' : 'text'}
        onInput={({ currentTarget }) => set(currentTarget.value)}
      />
      {blank.kind === 'place' && (
        <datalist id={`${id}-places`}>
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value} />
          ))}
        </datalist>
      )}
    </label>
  );
}

interface Props {
  form: Form;
  lists: Lists;
  entry: Entry;
  lacks: Lack[];
  set(entry: Entry): void;
}

const Help = ({ group: { help } }: { group: Group }) =>
  help ? (
    <p class="soft">
      <Words text={help} />
    </p>
  ) : null;

function GroupRows({ group, form, lists, entry, shown, lacks, set }: Props & { group: Group; shown: Entry }) {
  const rows = rowsOf(entry, group);
  const setRows = (changed: Row[]): void => set({ ...entry, [group.key]: changed });
  const addRow = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const fieldset = currentTarget.closest('fieldset');
    setRows([...rows, {}]);
    queueMicrotask(() =>
      fieldset?.querySelector<HTMLElement>(`[name^="${idOf(group.key, rows.length, '')}"]`)?.focus(),
    );
  };
  return (
    <fieldset class={group.splits ? 'group stack' : 'group'}>
      {group.label && <legend>{group.label}</legend>}
      {group.label && <Help group={group} />}
      {rows.map((row, i) => (
        <div key={idOf(group.key, i, '')} class="row">
          {blanksFor(group, shown[group.key]?.[i] ?? row, lists).map((blank) => (
            <BlankInput
              key={blank.key}
              blank={blank}
              id={idOf(group.key, i, blank.key)}
              value={valueIn(row, blank)}
              choices={choicesFor(blank, { group, row: i }, form, shown, lists)}
              isLacking={lacks.some((lack) => lack.group === group.key && lack.row === i && lack.blank === blank.key)}
              set={(value) => setRows(rows.with(i, { ...row, [blank.key]: value }))}
            />
          ))}
          {rows.length > 1 && (
            <button
              type="button"
              class="quiet step"
              aria-label={`Remove row ${i + 1}`}
              title="Remove this row"
              onClick={() => setRows(rows.toSpliced(i, 1))}
            >
              ×
            </button>
          )}
          {group.more && i === rows.length - 1 && (
            <button type="button" class="quiet step" aria-label={group.more} title={group.more} onClick={addRow}>
              +
            </button>
          )}
        </div>
      ))}
    </fieldset>
  );
}

/** Any form that the engine describes. */
export function Blanks(props: Props) {
  const shown = asShown(props.form, props.entry, props.lists);
  return (
    <>
      {groupsFor(props.form, props.entry).map((group) => (
        <Fragment key={`${props.form.key} ${group.key}`}>
          {!group.label && <Help group={group} />}
          <GroupRows group={group} shown={shown} {...props} />
        </Fragment>
      ))}
    </>
  );
}
