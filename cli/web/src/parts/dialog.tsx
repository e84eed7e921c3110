import { type ComponentChildren, render } from 'preact';
import { useState } from 'preact/hooks';

/** Shows a modal dialog until it is closed. `draw` is given the way to close it with a result. */
export function modal<T>(
  label: string,
  draw: (close: (result?: T) => void) => ComponentChildren,
  kind = '',
): Promise<T | undefined> {
  const dialog = document.body.appendChild(Object.assign(document.createElement('dialog'), { className: kind }));
  dialog.setAttribute('aria-label', label);
  return new Promise((resolve) => {
    dialog.onclose = () => {
      render(null, dialog);
      dialog.remove();
      resolve(undefined);
    };
    render(
      draw((result) => {
        resolve(result);
        dialog.close();
      }),
      dialog,
    );
    dialog.showModal();
  });
}

export function choose(title: string, words: string, choices: string[]): Promise<string | undefined> {
  return modal<string>(title, (close) => (
    <>
      <h2>{title}</h2>
      <p>{words}</p>
      <div class="choices">
        {choices.map((choice) => (
          <button key={choice} type="button" onClick={() => close(choice)}>
            {choice}
          </button>
        ))}
        <button type="button" class="quiet" onClick={() => close()}>
          Cancel
        </button>
      </div>
    </>
  ));
}

interface Question {
  title: string;
  label: string;
  initial: string;
  /** Hears of each change, so that it can be kept. */
  jot(text: string): void;
}

function Asking(props: Question & { close(text?: string): void }) {
  const [text, setText] = useState(props.initial);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        props.close(text.trim());
      }}
    >
      <h2>{props.title}</h2>
      <label class="blank wide">
        <span>{props.label}</span>
        <input
          required
          value={text}
          onInput={({ currentTarget: { value } }) => {
            setText(value);
            props.jot(value);
          }}
        />
      </label>
      <div class="actions">
        <button type="submit" class="primary">
          OK
        </button>
        <button type="button" onClick={() => props.close()}>
          Cancel
        </button>
      </div>
    </form>
  );
}

export function askFor(question: Question): Promise<string | undefined> {
  return modal<string>(question.title, (close) => <Asking {...question} close={close} />);
}
