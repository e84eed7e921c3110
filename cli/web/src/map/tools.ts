/** What a click on the map does. Each entry goes through its form, so it is checked as a typed one is. */
import { signal } from '@preact/signals';
import type { LogEditor } from '../editor/log-editor';
import { ask } from '../engine/client';
import type { Atlas, Choice, Entry, Hex, Piece } from '../engine/protocol';
import { idOf } from '../forms/entry';
import type { Game } from '../keeping/game';
import { choose } from '../parts/dialog';
import { tell } from '../parts/notices';
import type { Adding } from '../workbench/adding';

export const TOOLS = {
  look: 'Look',
  fire: 'Fire',
  move: 'Move',
  loc: 'Line of communications',
  main: 'Main position',
};
export type Tool = keyof typeof TOOLS;

export interface Hand {
  tool: Tool;
  /** Those that are to fire or move, or whose history is shown. */
  pieces: Piece[];
  hexes: Hex[];
}

const ALL = 'All of them';
const isSame = (a: Hex, b: Hex): boolean => `${a}` === `${b}`;
const named = (pieces: Piece[]): Entry[string] => pieces.map(({ name }) => ({ name }));

export function adviceFor({ tool, pieces }: Hand): string {
  const who = pieces.length > 1 ? `${pieces.length} counters` : pieces[0]?.label;
  return {
    look: 'Click a counter for its history.',
    fire: who ? `${who}: now click the target.` : 'Click the firer, and then the target.',
    move: who ? `${who}: now click where to.` : 'Drag a counter, or click it and then a hex.',
    loc: 'Click the centre of each group of hexes, and then say whose line it is.',
    main: 'Click an objective, or any hex, that a side must keep.',
  }[tool];
}

async function which(title: string, pieces: Piece[], mayBeAll: boolean): Promise<Piece[]> {
  if (pieces.length <= 1) return pieces;
  const labels = pieces.map(({ label, name }) =>
    pieces.filter((each) => each.label === label).length > 1 ? `${label} (${name})` : label,
  );
  const isOneSide = pieces.every(({ side }) => side === pieces[0]?.side);
  const chosen = await choose(
    title,
    'There are several in this hex.',
    mayBeAll && isOneSide ? [ALL, ...labels] : labels,
  );
  return pieces.filter((_, i) => chosen === ALL || labels[i] === chosen);
}

export class Tools {
  readonly hand = signal<Hand>({ tool: 'look', pieces: [], hexes: [] });

  constructor(
    private readonly game: Game,
    private readonly editor: LogEditor,
    private readonly adding: Adding,
  ) {}

  take(tool = this.hand.value.tool, pieces: Piece[] = [], hexes: Hex[] = []): void {
    this.hand.value = { tool, pieces, hexes };
  }

  /** `here` are the pieces in that hex. */
  async click(hex: Hex, here: Piece[], atlas: Atlas): Promise<void> {
    const { tool, pieces, hexes } = this.hand.value;
    const pickUp = (some: Piece[]): void => this.take(tool, some, some.length > 0 ? [hex] : []);
    const others = hexes.filter((each) => !isSame(each, hex));
    const isAgain = others.length < hexes.length;
    if (tool === 'look') return pickUp(await which('Whose history?', here, false));
    if (tool === 'loc') return this.take(tool, [], isAgain ? others : [...hexes, hex]);
    if (tool === 'main') return this.markMain(hex, atlas);
    if (tool === 'move' && pieces.length === 0) return pickUp(await which('Which moves?', here, true));
    if (tool === 'move') return isAgain ? this.take() : this.move(pieces, hex);
    const units = here.filter(({ is_leader }) => !is_leader);
    const enemies = units.filter(({ side }) => pieces.length > 0 && side !== pieces[0]?.side);
    if (enemies.length === 0) return pickUp(await which('Which fires?', units, true));
    this.fire(pieces, await which('Which is hit?', enemies, true));
  }

  async drag(here: Piece[], to: Hex): Promise<void> {
    this.move(await which('Which moves?', here, true), to);
  }

  markLine(army: Choice): void {
    const { hexes } = this.hand.value;
    const name = this.freeName(`${army.value} line`);
    this.take();
    this.adding.enter('loc', {
      loc: [{ name }],
      army: [{ name: army.value }],
      centres: hexes.map((hex) => ({ hex: `${hex}` })),
    });
  }

  private move(pieces: Piece[], to: Hex): void {
    this.take();
    if (pieces.length > 0) this.adding.enter('move', { units: named(pieces), place: [{ to: `${to}` }] });
  }

  /** Only the player knows what the shot cost, so the form waits for that. */
  private fire(firers: Piece[], targets: Piece[]): void {
    if (targets.length === 0) return;
    const loss = this.adding.offeredAs('fire')?.groups.find(({ key }) => key === 'targets')?.blanks[1]?.key;
    this.take();
    this.adding.begin('fire', { firers: named(firers), targets: named(targets) }, loss && idOf('targets', 0, loss));
  }

  private async markMain(hex: Hex, { objectives }: Atlas): Promise<void> {
    const distance = ({ hex: [column, row] }: Atlas['objectives'][number]): number =>
      Math.hypot(column - hex[0], row - hex[1]);
    // A flag flies beside its hex.
    const objective = objectives.toSorted((a, b) => distance(a) - distance(b)).find((each) => distance(each) < 1.5);
    if (!objective) return this.newMain(hex);
    const { file, line, label, is_main } = objective;
    const { files } = this.game;
    const lines = this.game.textOf(file);
    const edit = await ask('main', { lines, line });
    if (!edit || files !== this.game.files) return;
    const text = lines
      .split('\n')
      .toSpliced(line - 1, edit.replaced, edit.text)
      .join('\n');
    if (await this.editor.replaceAll(file, text)) tell(`${label} is ${is_main ? 'no longer' : 'now'} a main position.`);
  }

  private async newMain(hex: Hex): Promise<void> {
    const sides = this.adding.offered?.lists.sides?.map(({ value }) => value) ?? [];
    const held = await choose('Whose main position?', `Hex ${hex} becomes an objective that this side holds.`, sides);
    const values: Record<string, string> = {
      name: this.freeName(`${held} position`),
      at: `${hex}`,
      held: `${held}`,
      main: 'yes',
    };
    const groups = this.adding.offeredAs('objective')?.groups ?? [];
    const rows = groups.map(({ key, blanks }) => [
      key,
      [Object.fromEntries(blanks.map((blank) => [blank.key, values[blank.key] ?? '']))],
    ]);
    if (held) this.adding.enter('objective', Object.fromEntries(rows));
  }

  /** One that is nowhere in the log. */
  private freeName(wanted: string): string {
    const text = [...this.game.files.keys()]
      .map((name) => this.game.textOf(name))
      .join()
      .toLowerCase();
    const stem = wanted.replace(/\s+/g, '-');
    let number = 1;
    while (text.includes(`${stem}-${number}`.toLowerCase())) number += 1;
    return `${stem}-${number}`;
  }
}
