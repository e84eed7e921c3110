import { select } from 'd3-selection';
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from 'd3-zoom';
import type { Atlas, Hex } from '../engine/protocol';

/** What of an atlas is the same in every turn. */
export type Scenery = Pick<Atlas, 'box' | 'steps' | 'even_columns_low' | 'style' | 'ground' | 'zooms'>;

const LAYERS = ['ground', 'turn', 'names', 'marks'] as const;
type Layer = (typeof LAYERS)[number];

const MOST_ZOOM = 2.5;
const ARROWS: Record<string, Hex> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A map that pans and zooms. It is moved as a picture, and drawn again only once a zoom has come to rest. */
export class Stage {
  /** Says which presses are not the start of a pan. */
  isHeld: (event: Event) => boolean = () => false;
  private readonly sheet = Object.assign(document.createElement('div'), { className: 'sheet m-map' });
  private readonly style = document.createElement('style');
  private readonly drawn = new Map<Layer, string>();
  private readonly zoom = zoom<HTMLElement, unknown>().clickDistance(4);
  private readonly resizing = new ResizeObserver(() => this.limit());
  private view = zoomIdentity;
  private drawnAt = 0;
  private isMoved = false;

  constructor(
    private readonly host: HTMLElement,
    private scenery: Scenery,
  ) {
    this.sheet.innerHTML = LAYERS.map((layer) => `<svg class="m-${layer}-layer" aria-hidden="true"></svg>`).join('');
    host.append(this.style, this.sheet);
    this.zoom
      .filter((event: MouseEvent) => !event.button && (event.type === 'wheel' || !this.isHeld(event)))
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.isMoved ||= !!sourceEvent;
        this.move(transform);
      })
      .on('end', () => this.settle());
    select(host).call(this.zoom).on('dblclick.zoom', null);
    this.set(scenery);
    this.resizing.observe(host);
  }

  close(): void {
    this.resizing.disconnect();
  }

  set(scenery: Scenery): void {
    this.scenery = scenery;
    if (this.style.textContent !== scenery.style) this.style.textContent = scenery.style;
    for (const layer of this.sheet.children) layer.setAttribute('viewBox', scenery.box.join(' '));
    this.draw('ground', scenery.ground);
    this.drawnAt = 0;
    this.limit();
  }

  show(frame: string): void {
    this.draw('turn', `<g class="m-turn">${frame}</g>`);
  }

  /** Rings some hexes, and the cursor's. */
  mark(hexes: Hex[], cursor?: Hex): void {
    const radius = Math.max(this.scenery.steps[1] * 0.6, 9 / this.view.k);
    const ring = (hex: Hex, look: string): string => {
      const [x, y] = this.centreOf(hex);
      return `<circle class="${look}" cx="${x}" cy="${y}" r="${radius}"/>`;
    };
    this.draw('marks', hexes.map((hex) => ring(hex, 'picked')).join('') + (cursor ? ring(cursor, 'cursor') : ''));
  }

  zoomBy(times: number): void {
    this.isMoved = true;
    this.zoom.scaleBy(select(this.host), times);
  }

  fit(): void {
    this.isMoved = false;
    this.limit();
  }

  /** Arrows pan, and + and - zoom. False for any other key. */
  press(key: string): boolean {
    const [x, y] = ARROWS[key] ?? [0, 0];
    const times = { '+': 1.5, '=': 1.5, '-': 1 / 1.5 }[key];
    if (times) this.zoomBy(times);
    if (x || y) this.zoom.translateBy(select(this.host), (-80 * x) / this.view.k, (-80 * y) / this.view.k);
    return !!(times || x || y);
  }

  /** The hex that an arrow key leads to, within the map. */
  step([column, row]: Hex, key: string, times: number): Hex | undefined {
    const way = ARROWS[key];
    const next: Hex | undefined = way && [column + way[0] * times, row + way[1] * times];
    return next && (this.has(next) ? next : [column, row]);
  }

  reveal(hex: Hex): void {
    const [x, y] = this.centreOf(hex);
    const [left, top] = this.view.apply([x, y]);
    const { clientWidth, clientHeight } = this.host;
    if (Math.min(left, top, clientWidth - left, clientHeight - top) < 30)
      this.zoom.translateTo(select(this.host), x, y);
  }

  /** Under a point of the window, or else in the middle of the view. Nothing if that is off the map. */
  hexAt(point?: { clientX: number; clientY: number }): Hex | undefined {
    const { left, top, width, height } = this.host.getBoundingClientRect();
    const [x, y] = this.view.invert(point ? [point.clientX - left, point.clientY - top] : [width / 2, height / 2]);
    const [across, down] = this.scenery.steps;
    const near = [Math.floor(x / across), Math.ceil(x / across)].map((column): Hex => {
      return [column, Math.round((y - this.centreOf([column, 0])[1]) / down) + 0];
    });
    const distance = (hex: Hex): number => Math.hypot(this.centreOf(hex)[0] - x, this.centreOf(hex)[1] - y);
    return near.sort((a, b) => distance(a) - distance(b)).find((hex, i) => i === 0 && this.has(hex));
  }

  /** By their places in the atlas's list. */
  piecesAt(hex: Hex): number[] {
    return [...this.sheet.querySelectorAll<SVGElement>(`[data-hex="${hex}"]`)].flatMap(
      ({ dataset }) => dataset.pieces?.split(' ').map(Number) ?? [],
    );
  }

  /** Every hex that has a counter. */
  get stacks(): Hex[] {
    return [...this.sheet.querySelectorAll('[data-hex]')].flatMap((stack) => [stackOf(stack) ?? [0, 0]]);
  }

  private has(hex: Hex): boolean {
    const [left, top, width, height] = this.scenery.box;
    const [x, y] = this.centreOf(hex);
    return x >= left && y >= top && x <= left + width && y <= top + height;
  }

  private centreOf([column, row]: Hex): [number, number] {
    const { steps, even_columns_low } = this.scenery;
    return [column * steps[0], (row + ((column % 2 === 0) === even_columns_low ? 0.5 : 0)) * steps[1]];
  }

  private draw(layer: Layer, svg: string): void {
    const element = this.sheet.children[LAYERS.indexOf(layer)];
    if (element && this.drawn.get(layer) !== svg) element.innerHTML = svg;
    this.drawn.set(layer, svg);
  }

  private limit(): void {
    const [left, top, width, height] = this.scenery.box;
    const whole = Math.min(this.host.clientWidth / width, this.host.clientHeight / height, MOST_ZOOM);
    if (!(whole > 0)) return;
    this.zoom.scaleExtent([whole, MOST_ZOOM]).translateExtent([
      [left, top],
      [left + width, top + height],
    ]);
    this.zoom.scaleTo(select(this.host), this.isMoved ? this.view.k : whole);
  }

  private move(view: ZoomTransform): void {
    this.view = view;
    const [x, y] = view.apply([this.scenery.box[0], this.scenery.box[1]]);
    this.sheet.style.transform = `translate(${x}px,${y}px) scale(${view.k / (this.drawnAt || view.k)})`;
  }

  private settle(): void {
    const { k } = this.view;
    if (k === this.drawnAt) return;
    const { box, zooms } = this.scenery;
    this.drawnAt = k;
    Object.assign(this.sheet.style, { width: `${box[2] * k}px`, height: `${box[3] * k}px` });
    this.draw('names', (zooms.findLast(({ scale }) => scale * k > 0.85) ?? zooms[0])?.svg ?? '');
    this.move(this.view);
  }
}

/** The hex of the counter that an element is part of. From afar, a counter is larger than its hex. */
export function stackOf(element: EventTarget | null): Hex | undefined {
  const hex = element instanceof Element ? element.closest<SVGElement>('[data-hex]')?.dataset.hex : undefined;
  return hex?.split(',').map(Number) as Hex | undefined;
}
