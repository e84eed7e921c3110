import type { InputHTMLAttributes } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import type { Choice } from '../engine/protocol';
import { search } from './search';

interface Props {
  label: string;
  choices: Choice[];
  value: string;
  set(value: string): void;
  /** After a choice by Enter or a click. */
  onward?(input: HTMLElement, byEnter: boolean): void;
  input?: Pick<InputHTMLAttributes, 'aria-invalid' | 'aria-required' | 'name'>;
}

const MOST_SHOWN = 60;

export function Picker({ label, choices, value, set, onward, input }: Props) {
  const id = useId();
  const [query, setQuery] = useState<string>();
  const [active, setActive] = useState(0);
  const chosen = choices.find((choice) => choice.value === value);
  const matches = query === undefined ? [] : search(choices, query);
  const shown = matches.slice(0, MOST_SHOWN);
  useLayoutEffect(() => {
    if (query !== undefined) document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active, query]);

  const look = (text: string | undefined): void => {
    setQuery(text);
    setActive(0);
  };
  const take = (choice: Choice | undefined, by: 'enter' | 'tab' | 'click'): void => {
    if (!choice) return;
    set(choice.value);
    look(undefined);
    const element = document.getElementById(id);
    if (by !== 'tab' && element) onward?.(element, by === 'enter');
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && query === undefined) look('');
    else if (step) setActive(Math.min(Math.max(active + step, 0), shown.length - 1));
    else if (query === undefined) return;
    else if (event.key === 'Escape') look(undefined);
    else if (event.key === 'Enter') take(shown[active], 'enter');
    else if (event.key === 'Tab' && query) return void take(shown[active], 'tab');
    else return;
    event.preventDefault();
  };

  return (
    <div class="blank pick">
      <label for={id}>{label}</label>
      <input
        {...input}
        id={id}
        type="text"
        role="combobox"
        autocomplete="off"
        spellcheck={false}
        placeholder="Type to search"
        aria-autocomplete="list"
        aria-expanded={shown.length > 0}
        aria-controls={`${id}-list`}
        aria-activedescendant={shown.length > 0 ? `${id}-${active}` : undefined}
        value={query ?? chosen?.label ?? ''}
        onInput={({ currentTarget }) => {
          look(currentTarget.value);
          if (value) set('');
        }}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onClick={() => query === undefined && look('')}
        onBlur={() => look(undefined)}
        onKeyDown={onKeyDown}
      />
      {chosen && <small title={chosen.detail}>{chosen.detail}</small>}
      <div class="options" hidden={query === undefined}>
        <div id={`${id}-list`} role="listbox" aria-label={label} hidden={shown.length === 0}>
          {shown.map((choice, i) => (
            <div
              key={choice.value}
              id={`${id}-${i}`}
              role="option"
              tabIndex={-1}
              aria-selected={i === active}
              onMouseDown={(event) => {
                event.preventDefault();
                take(choice, 'click');
              }}
            >
              {choice.label}
              <small>{choice.detail}</small>
            </div>
          ))}
        </div>
        {shown.length === 0 && <p>Nothing in play on that side matches.</p>}
        {matches.length > shown.length && <p>Type more to see the other {matches.length - shown.length}.</p>}
      </div>
    </div>
  );
}
