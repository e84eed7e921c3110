import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DESK } from '../engine/protocol';
import type { Replied } from '../engine/use-reply';
import { Messages } from './messages';
import { attemptOnce } from './notices';
import { savePng } from './pictures';

export interface Links {
  /** The log itself, and the files that it includes. */
  log: string;
  files: string[];
  goTo(file: string, line: number): void;
  explain(name: string): void;
  /** Only on the umpire's desk. */
  fill?(vacancy: string): void;
}

/** A club's table has names to follow, but no log. */
type SomeLinks = Pick<Links, 'explain'> & Partial<Links>;

const MOST_CHARACTERS = 3_000_000;

/** The engine sets a log's own words in backticks. */
function markWords(report: HTMLElement): void {
  for (const { lastChild: text } of report.querySelectorAll('p, li')) {
    if (!(text instanceof Text) || !text.data.includes('`')) continue;
    const code = (textContent: string): Node => Object.assign(document.createElement('code'), { textContent });
    text.replaceWith(...text.data.split(/`([^`]*)`/).map((part, i) => (i % 2 === 1 ? code(part) : part)));
  }
}

/** A table's line numbers come as buttons. This does the same for those in a sentence. */
function linkSentences(report: HTMLElement, { log = '', files = [] }: SomeLinks): void {
  for (const text of [...report.querySelectorAll('p, li')].flatMap((block) => [...block.childNodes])) {
    if (!(text instanceof Text)) continue;
    for (const cited of [...text.data.matchAll(/\b[Ll]ine (?:(\S+):)?(\d+)/g)].reverse()) {
      const before = text.data.slice(0, cited.index).trimEnd();
      const file = files.find((name) => (cited[1] ? `/${name}`.endsWith(`/${cited[1]}`) : before.endsWith(name)));
      const words = text.splitText(cited.index);
      words.splitText(cited[0].length);
      const button = Object.assign(document.createElement('button'), { textContent: words.data });
      Object.assign(button.dataset, { file: DESK + (file ?? log), line: cited[2] });
      words.replaceWith(button);
    }
  }
}

function offerPictures(report: HTMLElement): void {
  for (const figure of report.querySelectorAll('figure')) {
    const [caption, svg] = [figure.querySelector('figcaption'), figure.querySelector('svg')];
    const title = caption?.textContent ?? '';
    const button = Object.assign(document.createElement('button'), { textContent: 'PNG', className: 'png unprinted' });
    button.setAttribute('aria-label', `Save as PNG: ${title}`);
    button.onclick = () => svg && attemptOnce('png', () => savePng(svg, title, svg.matches('.m-map') ? '' : title));
    caption?.after(button);
  }
}

/** The engine has escaped every word of it, and the page's policy would let no script in it run. */
export function Report({ html, links }: { html: string; links?: SomeLinks }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const report = element.current;
    if (!report || html.length > MOST_CHARACTERS) return report?.replaceChildren();
    report.innerHTML = html;
    markWords(report);
    if (links?.goTo) linkSentences(report, links);
    const idle = links?.fill
      ? []
      : report.querySelectorAll(links?.goTo ? '[data-task]' : links ? 'button:not([data-name])' : 'button');
    for (const button of idle) button.replaceWith(...button.childNodes);
    offerPictures(report);
    report.onclick = ({ target }) => {
      const { file, line, name, task } = (target as HTMLElement).dataset;
      if (file) links?.goTo?.(file.slice(DESK.length), Number(line));
      if (name) links?.explain(name);
      if (task) links?.fill?.(task);
    };
  }, [html, links]);
  return (
    <>
      {html.length > MOST_CHARACTERS && (
        <p class="doubt">This report is too long to show here. Download it to read it.</p>
      )}
      <div class="report" ref={element} />
    </>
  );
}

export function BrokenSeal({ children }: { children: ComponentChildren }) {
  return (
    <p class="banner broken-seal" role="alert">
      <b>SEAL BROKEN</b> {children}
    </p>
  );
}

/** A report, or else why there is none. */
export function Answered({
  replied: { reply, trouble, current },
  links,
}: {
  replied: Replied<'report'>;
  links?: SomeLinks;
}) {
  return (
    <div class="answer" aria-busy={!current}>
      {trouble && (
        <p class="doubt" role="alert">
          {trouble}
        </p>
      )}
      {reply && reply.errors > 0 && !reply.html && <Messages messages={reply.messages} />}
      {reply && <Report html={reply.html} links={links} />}
    </div>
  );
}
