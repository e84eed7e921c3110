import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { bundled } from '../bundled';
import { modal } from '../parts/dialog';
import { Menu } from '../parts/inputs';

const LICENCES = 'licences';

function Manual({ start, close }: { start: string; close(): void }) {
  const [place, setPlace] = useState({ key: start, anchor: '' });
  const { key, anchor } = place;
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const article = element.current;
    if (!article) return;
    const page = bundled.manual.find((each) => each.key === key);
    if (page) article.innerHTML = page.html;
    else
      article.replaceChildren(
        Object.assign(document.createElement('pre'), { textContent: bundled.notices, tabIndex: 0 }),
      );
    article.scrollTop = 0;
    if (anchor) article.querySelector(`[data-anchor="${anchor}"]`)?.scrollIntoView();
    article.onclick = ({ target }) => {
      const link = (target as HTMLElement).closest<HTMLElement>('[data-page]')?.dataset;
      if (!link?.page) return;
      setPlace({ key: link.page, anchor: link.to ?? '' });
      article.focus();
    };
  }, [place]);
  const pages = bundled.manual.map((page): [string, string] => [page.key, page.title]);
  return (
    <>
      <div class="toolbar">
        <Menu
          label="Manual"
          value={key}
          set={(chosen) => setPlace({ key: chosen, anchor: '' })}
          options={[...pages, [LICENCES, "The libraries' licences"]]}
        />
        <button type="button" onClick={close}>
          Close
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must be able to scroll it */}
      <article ref={element} class="report" tabIndex={0} aria-label="The manual's page" />
    </>
  );
}

/** Over the work, so that none of it is disturbed. */
export function showManual(page: string): void {
  void modal('Manual', (close) => <Manual start={page} close={() => close()} />, 'manual');
}
