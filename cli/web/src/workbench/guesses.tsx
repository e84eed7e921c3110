import { useState } from 'preact/hooks';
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
  // The label of the alternative that is chosen for a guess, until it is confirmed. Lines move, so it goes by name.
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const keyOf = ({ subject, remark }: Guess): string => `${subject} ${remark}`;
  const changed = (guess: Guess): string | undefined =>
    guess.alternatives.find(({ label }) => label === chosen[keyOf(guess)])?.line;
  const groups = new Map<string, Guess[]>();
  for (const guess of reply) groups.set(guess.remark, [...(groups.get(guess.remark) ?? []), guess]);
  const confirm = (remark: string, some: Guess[]) => (): void =>
    attempt(async () => {
      if (!current) return;
      const { doc } = editor.view.state;
      const lines = await ask('confirm', { remark, lines: some.map(({ line }) => editor.lineText(line)) });
      if (doc === editor.view.state.doc)
        editor.replaceLines(some.map((guess, i) => [guess.line, changed(guess) ?? lines[i] ?? '']));
    });
  const one = (guess: Guess) => (
    <>
      <button type="button" class="link" onClick={() => links.goTo(editor.part, guess.line)}>
        {guess.title || guess.subject || `Line ${guess.line}`}
      </button>
      {guess.alternatives.length > 0 && (
        <select
          aria-label={`Change ${guess.subject}`}
          value={chosen[keyOf(guess)] ?? ''}
          onChange={({ currentTarget: { value } }) => setChosen({ ...chosen, [keyOf(guess)]: value })}
        >
          <option value="">{guess.taken_as || 'as guessed'}</option>
          {guess.alternatives.map(({ label }) => (
            <option key={label} value={label}>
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
        The files do not say these things, so they were guessed or left out. Put right any that is wrong, from its menu
        or on its line, and confirm it.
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
                      .map(({ title, subject, line }) => title || subject || `line ${line}`)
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
