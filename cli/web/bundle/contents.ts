import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Marked } from 'marked';
import type { ManualPage, Sample } from '../src/bundled';

const SAMPLES: [file: string, title: string, about: string][] = [
  ['ligny.turns', 'Ligny', 'An NHWC battle, blow by blow'],
  ['waterloo.turns', 'Waterloo', 'Two allied armies, and so two fronts'],
  ['antietam.turns', 'Antietam', 'An ACWGC game, from its Victory Dialog'],
  ['western-war.turns', 'The Western War', 'A CWOL campaign of 31 players'],
];

/** The players' pages. Those for programmers stay in the repository. */
const PAGES = [
  'first-game',
  'page',
  'saves',
  'map',
  'language',
  'fixing',
  'rules',
  'settings',
  'importing',
  'auditing',
  'bookkeeping',
  'standings',
  'seals',
  'messages',
  'commands',
  'json',
  'windows',
  'changelog',
];

export function samplesOf(root: string): Sample[] {
  const sets = ['dispute', 'sheets', 'season', 'valdesueno'].flatMap((folder) =>
    readdirSync(join(root, 'samples', folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.includes('.'))
      .sort()
      .map((name): (typeof SAMPLES)[number] => [`${folder}/${name}`, '', '']),
  );
  return [...SAMPLES, ...sets].map(([name, title, about]) => ({
    name,
    title,
    about,
    text: readFileSync(join(root, 'samples', name), 'utf8'),
  }));
}

function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\w\- ]/g, '')
    .replaceAll(' ', '-');
}

/** With `root` it is for a file of its own, which has real links and the pictures. */
function pageOf(key: string, markdown: string, root?: string): ManualPage {
  const marked = new Marked({
    renderer: {
      heading({ tokens, depth, text }) {
        const mark = root ? `id="${key}-${depth === 1 ? '' : anchorOf(text)}"` : `data-anchor="${anchorOf(text)}"`;
        return `<h${depth} ${mark}>${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      link({ href, tokens }) {
        const [file = '', anchor = ''] = href.split('#');
        const page = file.replace(/\.md$/, '') || key;
        const words = this.parser.parseInline(tokens);
        if (!PAGES.includes(page)) return words;
        return root
          ? `<a href="#${page}-${anchor}">${words}</a>`
          : `<button data-page="${page}" data-to="${anchor}">${words}</button>`;
      },
      image: ({ href, text }) =>
        root
          ? `<img alt="${text}" src="data:image/png;base64,${readFileSync(join(root, 'docs', href), 'base64')}">`
          : '',
      html: () => '',
    },
  });
  const html = marked
    .parse(markdown, { async: false })
    .replaceAll('<pre>', '<pre tabindex="0">')
    .replaceAll('<table>', '<div class="table" tabindex="0"><table>')
    .replaceAll('</table>', '</table></div>');
  return { key, title: /^# (.*)/.exec(markdown)?.[1] ?? key, html };
}

export function manualOf(root: string): ManualPage[] {
  return PAGES.map((key) => pageOf(key, readFileSync(join(root, 'docs', `${key}.md`), 'utf8')));
}

export function manualFileOf(root: string): string {
  const read = (...path: string[]): string => readFileSync(join(root, ...path), 'utf8');
  const pages = PAGES.map((key) => pageOf(key, read('docs', `${key}.md`), root));
  return `<!DOCTYPE html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>adjutant: the manual</title>
<style>${read('scoring/report/report.css')}
img{max-width:100%;border:1px solid var(--rule)}h1{margin-top:3rem}td{white-space:normal}td code{display:inline}a{color:var(--accent)}</style>
<h1>adjutant: the manual</h1>
<ul>${pages.map(({ key, title }) => `<li><a href="#${key}-">${title}</a></li>`).join('')}</ul>
${pages.map(({ html }) => html).join('')}`;
}
