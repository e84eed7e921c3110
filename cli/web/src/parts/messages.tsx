import type { ComponentChildren } from 'preact';
import type { Fix, Message } from '../engine/protocol';

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** A first word such as a file's name keeps its spelling. */
export const sentence = (text: string): string =>
  text.replace(/^(?!\S*[./]\w)./, (first) => first.toUpperCase()) + (/[.?!]$/.test(text) ? '' : '.');

/** The engine sets a log's own words in backticks. */
export function Words({ text }: { text: string }) {
  return <>{text.split(/`([^`]*)`/).map((part, i) => (i % 2 === 1 ? <code key={part}>{part}</code> : part))}</>;
}

/** What follows a fix's statement. */
export const riderOf = ({ about, caveat }: Fix): string => `${about && ` (${about})`}${caveat && ` (but ${caveat})`}`;

export function FixButton({ fix, apply }: { fix: Fix; apply(): void }) {
  return (
    <button type="button" class="fix" onClick={apply}>
      Write <code>{fix.statement}</code>
      <Words text={riderOf(fix)} />
    </button>
  );
}

/** The two ways on for a line that names a secret. Each is a comment to end it with. */
export function SecretChoices({ action, settle }: Pick<Message, 'action'> & { settle(comment: string): void }) {
  if (action?.kind !== 'release') return null;
  return (
    <>
      <button type="button" class="fix" onClick={() => settle(action.withholds)}>
        Keep its words back
      </button>
      <button type="button" class="fix" onClick={() => settle(action.releases)}>
        Give them out
      </button>
    </>
  );
}

interface Props {
  messages: Message[];
  /** Where it is, in the words or with the link that suits the screen. */
  place?(message: Message): ComponentChildren;
  actions?(message: Message): ComponentChildren;
}

export const placeOf = ({ file, line }: Message): string => (line > 0 ? `${file}, line ${line}` : file);

export function Messages({ messages, place = placeOf, actions }: Props) {
  const most = 100;
  if (messages.length === 0) return null;
  return (
    <ul class="messages">
      {messages.slice(0, most).map((message) => (
        <li key={`${placeOf(message)} ${message.column} ${message.text}`} class={message.severity}>
          <b>{message.severity}</b> {place(message)} <Words text={sentence(message.text)} />{' '}
          {message.remedy && (message.fixes.length === 0 || message.code === 'record-differs') && (
            <span class="soft">
              <Words text={sentence(message.remedy)} />
            </span>
          )}
          {message.repeats > 0 && <span class="soft"> The same goes for {counted(message.repeats, 'more line')}.</span>}
          {actions?.(message)}
        </li>
      ))}
      {messages.length > most && <li>and {counted(messages.length - most, 'more message')}</li>}
    </ul>
  );
}
