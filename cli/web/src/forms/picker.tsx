import type { InputHTMLAttributes } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Choice } from '../engine/protocol';
import { named, search } from './search';

interface Props {
  label: string;
  choices: Choice[];
  /** A choice's value, or whatever has been typed. */
  value: string;
  set(value: string): void;
  /** After a choice by Enter or a click. */
  onward?(input: HTMLElement, byEnter: boolean): void;
  input?: Pick<InputHTMLAttributes, 'aria-invalid' | 'aria-required' | 'name'>;
}

const MOST_SHOWN = 60;

export function Picker({ label, choices, value, set, onward, input }: Props) {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  // What the open list is searched for.
  const [query, setQuery] = useState<string>();
  const [active, setActive] = useState(0);
  const chosen = named(choices, value);
  const isAstray = !chosen && value.trim() !== '';
  const matches = query === undefined ? [] : search(choices, query);
  const shown = matches.slice(0, MOST_SHOWN);
  useLayoutEffect(() => {
    if (query !== undefined) document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active, query]);

  // The list is fixed to the window, so that a form that scrolls does not cut it off.
  const isOpen = query !== undefined;
  useLayoutEffect(() => {
    if (!isOpen) return;
    const follow = (): void => {
      const box = document.getElementById(id)?.getBoundingClientRect();
      for (const edge of ['left', 'bottom', 'width'] as const)
        list.current?.style.setProperty(`--${edge}`, `${box?.[edge]}px`);
    };
    follow();
    addEventListener('scroll', follow, true);
    return () => removeEventListener('scroll', follow, true);
  });

  const look = (text: string | undefined): void => {
    setQuery(text);
    setActive(0);
  };
  const open = (): void => look(isAstray ? value : '');
  const take = (choice: Choice | undefined, by: 'enter' | 'tab' | 'click'): void => {
    if (!choice) return;
    set(choice.value);
    look(undefined);
    const element = document.getElementById(id);
    if (by !== 'tab' && element) onward?.(element, by === 'enter');
  };
  const giveUp = (): void => {
    look(undefined);
    if (isAstray) set('');
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && query === undefined) open();
    else if (step) setActive(Math.min(Math.max(active + step, 0), shown.length - 1));
    else if (query === undefined) return;
    else if (event.key === 'Escape') giveUp();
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
        aria-invalid={input?.['aria-invalid'] || (isAstray && shown.length === 0)}
        value={query || (chosen?.label ?? value)}
        onInput={({ currentTarget }) => {
          look(currentTarget.value);
          set(currentTarget.value);
        }}
        onFocus={({ currentTarget }) => {
          currentTarget.select();
          if (isAstray) open();
        }}
        onClick={() => query === undefined && open()}
        onBlur={() => look(undefined)}
        onKeyDown={onKeyDown}
      />
      {chosen && <small title={chosen.detail}>{chosen.detail}</small>}
      {isAstray && <small class="astray">Choose a name from the list</small>}
      <div class="options" hidden={!isOpen} ref={list}>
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
