import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Model } from '../keeping/model';
import { navigation } from '../navigation';
import { showManual } from '../screens/manual';

export function Bar({ help, children }: { help: string; children?: ComponentChildren }) {
  return (
    <header class="bar">
      <button type="button" class="brand" aria-label="adjutant: the first page" onClick={() => navigation.go('home')}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M1 12 6.500 2.500h11L23 12l-5.500 9.500h-11z" />
        </svg>
        <span>adjutant</span>
      </button>
      {children}
      <button type="button" class="quiet help" onClick={() => showManual(help)}>
        Manual
      </button>
    </header>
  );
}

interface Props {
  title: string;
  lead: string;
  help: string;
  model: Model;
  result: ComponentChildren;
  children: ComponentChildren;
}

/** A job's screen: what the player gives on one side, and what comes of it on the other. */
export function Job({ title, lead, help, model, result, children }: Props) {
  useEffect(() => {
    document.title = `${title} – adjutant`;
  }, [title]);
  return (
    <>
      <Bar help={help} />
      <Keeping model={model} />
      <main class="job">
        <div class="given">
          <h1>{title}</h1>
          <p class="soft">{lead}</p>
          {children}
        </div>
        <section class="result" aria-label="Result">
          {result}
        </section>
      </main>
    </>
  );
}

export const storageTrouble = (trouble: 'full' | 'off'): string =>
  `This browser's storage is ${trouble}, so no draft is being kept. Save your work often.`;

export function Keeping({ model: { trouble, isForked } }: { model: Model }) {
  const words = trouble.value
    ? storageTrouble(trouble.value)
    : isForked.value && 'Another tab changed this draft, so yours is kept apart from it. The first page lists both.';
  return <div role="alert">{words && <p class="banner">{words}</p>}</div>;
}
