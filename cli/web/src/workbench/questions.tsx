import type { LogEditor } from '../editor/log-editor';
import type { Files, OpenQuestion } from '../engine/protocol';
import { counted } from '../parts/messages';
import { attempt } from '../parts/notices';

interface Props {
  questions: OpenQuestion[];
  /** The files that they are about, if those are still as they were. */
  files: Files | undefined;
  isForOneSide: boolean;
  editor: LogEditor;
}

export function Questions({ questions, files, isForOneSide, editor }: Props) {
  const units = questions.filter(({ file, no_capture }) => file === editor.part && no_capture !== null);
  const noneWasCaptured = (): void =>
    attempt(() =>
      editor.replaceLines(
        units.flatMap(({ answers, no_capture }) => {
          const { lines = [], text = '' } = answers[no_capture ?? 0] ?? {};
          return lines.map((line, i): [number, string] => [line, i === 0 ? text : '']);
        }),
      ),
    );
  return (
    <div aria-busy={!files}>
      <h1>Open questions</h1>
      <p class="soft">
        A save shows that a unit is gone, and not how. It scores nothing until you say. For a unit, the first three ways
        are captures.
        {isForOneSide && " The enemy's losses wait until the game is over."}
      </p>
      <ul class="open-questions">
        {questions.map(({ name, text, text_for_own_side, file, answers }) => (
          <li key={name}>
            <p>{isForOneSide ? text_for_own_side : text}</p>
            <fieldset class="actions" aria-label={name}>
              {answers.map((answer) => (
                <button key={answer.about} type="button" onClick={() => files && editor.apply(file, answer, files)}>
                  {answer.about}
                </button>
              ))}
            </fieldset>
          </li>
        ))}
      </ul>
      {units.length > 1 && (
        <p class="rest">
          <button type="button" disabled={!files} onClick={noneWasCaptured}>
            None of these {counted(units.length, 'unit')} was captured
          </button>
        </p>
      )}
    </div>
  );
}
