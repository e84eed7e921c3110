import type { LogEditor } from '../editor/log-editor';
import { ask } from '../engine/client';
import type { Guess } from '../engine/protocol';
import type { Replied } from '../engine/use-reply';
import { sentence, Words } from '../parts/messages';
import { attempt } from '../parts/notices';
import type { Links } from '../parts/report';

interface Props {
  guesses: Replied<'guesses'>;
  editor: LogEditor;
  links: Links;
}

export function Guesses({ guesses: { reply = [], current }, editor, links }: Props) {
  const groups = new Map<string, Guess[]>();
  for (const guess of reply) groups.set(guess.remark, [...(groups.get(guess.remark) ?? []), guess]);
  const confirm = (remark: string, some: Guess[]) => (): void =>
    attempt(async () => {
      if (!current) return;
      const { doc } = editor.view.state;
      const lines = await ask('confirm', { remark, lines: some.map(({ line }) => editor.lineText(line)) });
      if (doc === editor.view.state.doc) editor.replaceLines(some.map(({ line }, i) => [line, lines[i] ?? '']));
    });
  const one = (guess: Guess) => (
    <>
      <button type="button" class="link" onClick={() => links.goTo(editor.part, guess.line)}>
        {guess.subject || `Line ${guess.line}`}
      </button>
      {guess.alternatives.length > 0 && (
        <select
          aria-label={`Change ${guess.subject}`}
          value=""
          onChange={({ currentTarget: { value } }) => current && value && editor.replaceLines([[guess.line, value]])}
        >
          <option value="">{guess.taken_as || 'Change…'}</option>
          {guess.alternatives.map(({ label, line }) => (
            <option key={label} value={line}>
              {label}
            </option>
          ))}
        </select>
      )}
    </>
  );
  return (
    <div aria-busy={!current}>
      <h1>To confirm</h1>
      <p class="soft">
        The files do not say these things, so they were guessed or left out. Confirm what is right. Change the rest
        here, or click the name to go to its line.
      </p>
      <ul class="guesses">
        {[...groups].map(([remark, some]) => (
          <li key={remark}>
            <div>
              <Words text={sentence(some[0]?.is_left_out ? `left out: ${remark}` : remark)} />
              {some.length === 1 ? (
                <div class="one">{some.map(one)}</div>
              ) : (
                <details>
                  <summary>
                    {some
                      .slice(0, 3)
                      .map(({ subject, line }) => subject || `line ${line}`)
                      .join(', ')}
                    {some.length > 3 && ` and ${some.length - 3} more`}
                  </summary>
                  {some.map((guess) => (
                    <div key={guess.line} class="one">
                      {one(guess)}
                      <button
                        type="button"
                        class="quiet"
                        aria-label={`Confirm ${guess.subject}`}
                        onClick={confirm(remark, [guess])}
                      >
                        Confirm
                      </button>
                    </div>
                  ))}
                </details>
              )}
            </div>
            <button type="button" onClick={confirm(remark, some)}>
              {some[0]?.is_left_out ? 'Noted' : some.length > 1 ? 'Confirm all' : 'Confirm'}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
