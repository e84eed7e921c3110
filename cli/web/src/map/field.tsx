import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Atlas, Hex, Piece } from '../engine/protocol';
import { attemptOnce } from '../parts/notices';
import { Stage, stackOf } from './stage';
import { adviceFor, type Tools } from './tools';

interface Props {
  atlas: Atlas;
  frame: Atlas['frames'][number] | undefined;
  tools: Tools;
}

const KEYS = 'The arrows move the cursor, N goes to the next counter, Enter clicks, and + and - zoom.';

/** The map itself, under the mouse, a finger or the keyboard. */
export function Field({ atlas, frame, tools }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const dragged = useRef<Hex | undefined>(undefined);
  const [stage, setStage] = useState<Stage>();
  const [cursor, setCursor] = useState<Hex>();
  const hand = tools.hand.value;

  useLayoutEffect(() => {
    if (!host.current) return;
    const made = new Stage(host.current, atlas);
    made.isHeld = ({ target }) => tools.hand.value.tool === 'move' && !!stackOf(target);
    setStage(made);
    return () => made.close();
  }, [tools]);
  useLayoutEffect(() => stage?.set(atlas), [stage, atlas]);
  useLayoutEffect(() => frame && stage?.show(frame.svg), [stage, frame]);
  useLayoutEffect(() => stage?.mark(hand.hexes, cursor), [stage, hand, cursor]);

  const piecesAt = (hex: Hex): Piece[] => stage?.piecesAt(hex).flatMap((index) => atlas.pieces[index] ?? []) ?? [];
  const click = (hex: Hex | undefined): void => hex && attemptOnce('map', () => tools.click(hex, piecesAt(hex), atlas));
  // A move or a mark is meant for the very hex, and not for a counter that overlaps it.
  const wantsCounter =
    hand.tool === 'look' || hand.tool === 'fire' || (hand.tool === 'move' && hand.pieces.length === 0);

  const onPointerUp = (event: PointerEvent): void => {
    const [from, to] = [dragged.current, stage?.hexAt(event)];
    const over = stackOf(document.elementFromPoint(event.clientX, event.clientY));
    dragged.current = undefined;
    setCursor(undefined);
    if (from && to && `${from}` !== `${to}` && `${from}` !== `${over}`)
      attemptOnce('map', () => tools.drag(piecesAt(from), to));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, ctrlKey, metaKey, altKey, repeat } = event;
    const at = cursor ?? hand.hexes.at(-1) ?? stage?.hexAt();
    if (!stage || !at || ctrlKey || metaKey || altKey) return;
    const stacks = key.toLowerCase() === 'n' ? stage.stacks : [];
    const now = (shiftKey ? stacks.findIndex : stacks.findLastIndex).call(stacks, (each) => `${each}` === `${cursor}`);
    const next =
      stacks.at((shiftKey ? Math.max(now, 0) - 1 : now + 1) % stacks.length) ?? stage.step(at, key, shiftKey ? 5 : 1);
    if (next) setCursor(next);
    else if (key === 'Escape') tools.take();
    else if (key === 'Enter' || key === ' ') !repeat && (cursor ? click(cursor) : setCursor(at));
    else if (!stage.press(key)) return;
    stage.reveal(next ?? at);
    event.preventDefault();
  };

  const here = cursor && [`Hex ${cursor}`, ...piecesAt(cursor).map(({ label }) => label)].join(' · ');
  return (
    <>
      <div class="field">
        <div
          ref={host}
          class="stage"
          data-tool={hand.tool}
          role="application"
          aria-label={`Map. ${KEYS}`}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys
          tabIndex={0}
          onKeyDown={onKeyDown}
          onClick={(event) =>
            event.detail <= 1 && click((wantsCounter && stackOf(event.target)) || stage?.hexAt(event))
          }
          onPointerDown={({ target }) => {
            dragged.current = hand.tool === 'move' ? stackOf(target) : undefined;
          }}
          onPointerMove={(event) => dragged.current && setCursor(stage?.hexAt(event))}
          onPointerUp={onPointerUp}
        />
        <b class="caption">{frame?.caption}</b>
        <div class="zooms unprinted">
          <button type="button" aria-label="Zoom in" onClick={() => stage?.zoomBy(1.5)}>
            +
          </button>
          <button type="button" aria-label="Zoom out" onClick={() => stage?.zoomBy(1 / 1.5)}>
            −
          </button>
          <button type="button" aria-label="Show the whole map" onClick={() => stage?.fit()}>
            All
          </button>
        </div>
      </div>
      <p class="advice unprinted" role="status">
        {adviceFor(hand)} <b>{here}</b> <span class="keys soft">{KEYS}</span>
      </p>
    </>
  );
}
