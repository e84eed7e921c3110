/** Colours, completion and hover, all as the engine gives them. */

import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import { type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, hoverTooltip, type Tooltip, ViewPlugin } from '@codemirror/view';
import { ask } from '../engine/client';
import type { Game } from '../keeping/game';
import { cursorAt, offsetOf, rangeOf } from './places';

const painted = StateEffect.define<DecorationSet>();

const colours = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, change) => change.effects.find((effect) => effect.is(painted))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

const painter = ViewPlugin.define((view) => {
  // The statement at the top of the window may start above it.
  const linesAbove = 20;
  let outdated = new AbortController();
  const paint = async (): Promise<void> => {
    outdated.abort();
    outdated = new AbortController();
    const { signal } = outdated;
    const { doc } = view.state;
    const first = doc.line(Math.max(doc.lineAt(view.viewport.from).number - linesAbove, 1));
    const lines = doc.sliceString(first.from, doc.lineAt(view.viewport.to).to);
    const tokens = await ask('colours', { lines }, undefined, signal).catch(() => []);
    if (signal.aborted) return;
    const marks = tokens
      .map((token) => ({ colour: token.colour, ...rangeOf(doc, { ...token, line: token.line + first.number - 1 }) }))
      .filter(({ from, to }) => to > from)
      .map(({ colour, from, to }) => Decoration.mark({ class: `ink-${colour}` }).range(from, to));
    view.dispatch({ effects: painted.of(Decoration.set(marks, true)) });
  };
  void paint();
  return {
    update: (update) => void ((update.docChanged || update.viewportChanged) && paint()),
    destroy: () => outdated.abort(),
  };
});

export function language(game: Game, part: string): Extension {
  const complete = async ({ state, pos, explicit }: CompletionContext): Promise<CompletionResult> => {
    const cursor = cursorAt(state.doc, pos);
    const { column, list } = await ask('complete', { log: game.log, part, ...cursor }, game.files);
    const from = offsetOf(state.doc, cursor.line, column);
    const typed = state.sliceDoc(from, pos).toLowerCase();
    // After a null that comes late, CodeMirror does not ask again for the keys that were typed meanwhile.
    if (!explicit && (typed === '' || list.some(({ text }) => text.toLowerCase() === typed)))
      return { from, options: [] };
    return {
      from,
      filter: false,
      options: list.map(({ text, detail, colour }) => ({ label: text, detail, type: colour })),
    };
  };
  const hover = async ({ state }: EditorView, pos: number): Promise<Tooltip | null> => {
    const found = await ask('hover', { log: game.log, part, ...cursorAt(state.doc, pos) }, game.files).catch(
      () => null,
    );
    if (!found) return null;
    const dom = Object.assign(document.createElement('div'), { className: 'hover' });
    dom.append(Object.assign(document.createElement('b'), { textContent: found.heading }), found.facts.join(' · '));
    const { from, to } = rangeOf(state.doc, found.token);
    return { pos: from, end: to, above: true, create: () => ({ dom }) };
  };
  return [
    colours,
    painter,
    // Enter starts a new line, unless a completion has been chosen with the arrows.
    autocompletion({ override: [complete], selectOnOpen: false, icons: false, activateOnTypingDelay: 30 }),
    hoverTooltip(hover),
  ];
}
