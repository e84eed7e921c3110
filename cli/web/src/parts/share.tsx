import { ask } from '../engine/client';
import type { Files, Format, Posting, Question } from '../engine/protocol';
import { download, fileNameFor } from '../keeping/disk';
import { choose, modal } from './dialog';
import { sentence } from './messages';
import { attempt, tell, warn } from './notices';

export const FORMATS: [format: Format, title: string, ending: string][] = [
  ['html', 'Web page (HTML)', 'html'],
  ['text', 'Plain text', 'txt'],
  ['bbcode', 'Forum post (BBCode)', 'bbcode'],
  ['markdown', 'Markdown', 'md'],
  ['csv', 'Spreadsheet (CSV)', 'csv'],
  ['json', 'JSON', 'json'],
];

/** Where the browser withholds the clipboard, the player copies it himself. */
export async function copy(text: string, what: string, advice = 'Paste it into your post.'): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    tell(`${what} is copied. ${advice}`);
  } catch {
    await modal('Copy this', (close) => (
      <>
        <h2>Copy this</h2>
        <textarea aria-label={what} rows={10} readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
        <button type="button" onClick={() => close()}>
          Done
        </button>
      </>
    ));
  }
}

interface Props {
  question: Question;
  posting?: Posting;
  files: Files;
  title: string;
  disabled?: boolean;
  /** What is on the screen is not yet the answer to the question. */
  isBehind?: boolean;
}

export function Share({ question, posting = 'as_shown', files, title, disabled, isBehind }: Props) {
  const isSecret = posting !== 'as_shown';
  const mayPost = posting !== 'never';
  const formats = FORMATS.filter(
    ([format]) => (mayPost || format !== 'bbcode') && (question.question !== 'aar' || format !== 'csv'),
  );
  const post = (asked: Question, what: string) => (): void =>
    attempt(async () => {
      const { text, messages } = await ask('render', { ...asked, format: 'bbcode', toPost: true }, files);
      const reader = asked.audience?.name;
      if (text) await copy(text, what, reader && `It is for ${reader} alone, so post it only where nobody else reads.`);
      const words = messages.map((message) => `${sentence(message.text)} ${sentence(message.remedy)}`).join(' ');
      if (words) warn(text ? `It is copied, but may not fit. ${words}` : words);
    });
  const save = (): void =>
    attempt(async () => {
      const chosen = await choose(
        'Download',
        'In which form?',
        formats.map(([, name]) => name),
      );
      const [format, , ending] = FORMATS.find(([, name]) => name === chosen) ?? [];
      if (!format) return;
      const { text, messages } = await ask('render', { ...question, format, toPost: format === 'bbcode' }, files);
      if (messages.some(({ severity }) => severity === 'error'))
        throw new Error('There is no report to download while the log has an error.');
      const whose = !isSecret ? '' : format === 'bbcode' ? 'public' : 'umpire';
      download(`${fileNameFor(`${title} ${whose}`)}.${ending}`, text);
    });
  return (
    <fieldset class="actions share" aria-label="Share" disabled={disabled}>
      {question.question === 'score' && (
        <button
          type="button"
          class="primary"
          onClick={post({ ...question, question: 'brief' }, 'The five-line summary')}
        >
          Copy summary
        </button>
      )}
      {mayPost && (
        <button type="button" onClick={post(question, isSecret ? 'The public report' : 'The report')}>
          {isSecret ? 'Copy public report' : 'Copy for a forum'}
        </button>
      )}
      <button type="button" onClick={save}>
        Download
      </button>
      <button type="button" disabled={isBehind} onClick={() => window.print()}>
        Print
      </button>
    </fieldset>
  );
}
