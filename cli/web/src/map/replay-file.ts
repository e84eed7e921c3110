import { bundled } from '../bundled';
import type { Atlas } from '../engine/protocol';
import type { Scenery } from './stage';

export type Replay = Scenery & Pick<Atlas, 'title' | 'legend' | 'frames'> & { labels: string[] };

const BODY = `<h1 id="title"></h1>
<nav><button id="play">Play</button><input id="turn" type="range" aria-label="Turn"><output id="caption"></output>
<button id="in" aria-label="Zoom in">+</button><button id="out" aria-label="Zoom out">−</button></nav>
<div id="stage" class="stage" tabindex="0" role="application" aria-label="Map. The arrows pan, and + and - zoom."></div>
<p id="here" role="status">Click a counter for its name.</p>
<details><summary>Legend</summary><div id="legend" class="legend"></div></details>`;

/** One HTML file that plays the battle. It has only what is drawn, and nothing else of the log. */
export function replayFile(atlas: Atlas): string {
  const { title, box, steps, even_columns_low, style, ground, zooms, legend, frames, pieces } = atlas;
  const labels = pieces.map(({ label }) => label);
  const replay: Replay = { title, box, steps, even_columns_low, style, ground, zooms, legend, frames, labels };
  const script = (attributes: string, text: string): string =>
    ['<script', attributes, '>', text, '<', '/script>'].join('');
  return `<!DOCTYPE html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>Replay</title><style>${bundled.replay.style}</style>${BODY}
${script(' type="application/json" id="replay"', JSON.stringify(replay).replace(/<(?=\/script|!)/gi, '\\u003c'))}
${script('', bundled.replay.script)}</html>`;
}
