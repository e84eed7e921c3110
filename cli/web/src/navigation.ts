/** Which screen is showing. The address names it and its draft, so that a reload comes back to the same work. */

import type { Entry } from './engine/protocol';
import type { Picked } from './keeping/disk';
import { type ClubWork, Keeper, readDraft, type Saved } from './keeping/drafts';
import { Game } from './keeping/game';
import { Watched } from './keeping/watched';

export type Place =
  | { screen: 'home' | 'compare' }
  | { screen: 'club'; keeper: Keeper; kept?: { work: ClubWork; saved: Saved } }
  | { screen: 'scenario'; given?: Picked[] }
  | { screen: 'sheets'; keeper: Keeper; pasted: string[]; given?: Picked[] }
  | { screen: 'close'; keeper: Keeper; entry: Entry }
  | { screen: 'log'; keeper: Keeper; game: Game };

export const placeFor = (game: Game): Place => ({ screen: 'log', keeper: game.keeper, game });

export async function placeOfDraft(id: string): Promise<Place | undefined> {
  const { draft, saved } = await readDraft(id);
  if (!draft) return undefined;
  const keeper = new Keeper(id, draft.revision, saved);
  keeper.unsaved = draft.unsaved;
  const { work } = draft;
  if (work.kind === 'close') return { screen: 'close', keeper, entry: work.entry };
  if (work.kind === 'sheets') return { screen: 'sheets', keeper, pasted: work.pasted };
  if (work.kind === 'club') return { screen: 'club', keeper, kept: saved && { work, saved } };
  return saved && placeFor(new Game(saved, work, keeper));
}

async function placeAt(hash: string): Promise<Place> {
  const [screen, id] = hash.slice(1).split('/');
  const drafted = id ? await placeOfDraft(id).catch(() => undefined) : undefined;
  if (drafted) return drafted;
  if (screen === 'close') return { screen, keeper: new Keeper(), entry: {} };
  if (screen === 'sheets') return { screen, keeper: new Keeper(), pasted: [''] };
  if (screen === 'club') return { screen, keeper: new Keeper() };
  return { screen: screen === 'compare' || screen === 'scenario' ? screen : 'home' };
}

class Navigation extends Watched {
  place: Place | undefined;
  /** Counts the moves, so that each screen starts afresh. */
  moves = 0;
  private unwatch: (() => void) | undefined;

  start(): void {
    const follow = async (): Promise<void> => this.arrive(await placeAt(location.hash), 'replaceState');
    addEventListener('popstate', () => (this.mayLeave() ? void follow() : history.pushState(null, '', this.address)));
    addEventListener('beforeunload', (event) => {
      if (this.keeper?.unsaved) event.preventDefault();
    });
    void follow();
  }

  go(place: Place): void {
    if (this.mayLeave()) this.goOn(place);
  }

  /** For a step that takes the work with it. */
  goOn(place: Place): void {
    this.arrive(place, 'pushState');
  }

  private get keeper(): Keeper | undefined {
    return this.place && 'keeper' in this.place ? this.place.keeper : undefined;
  }

  private get address(): string {
    return `#${this.place?.screen}${this.keeper ? `/${this.keeper.id}` : ''}`;
  }

  private mayLeave(): boolean {
    if (!this.keeper?.unsaved) return true;
    const fate = this.keeper.trouble ? 'It will be lost.' : 'It will stay as a draft in this browser.';
    return confirm(`This work is not saved to a file. ${fate} Leave it?`);
  }

  private arrive(place: Place, how: 'pushState' | 'replaceState'): void {
    this.place = place;
    this.moves += 1;
    history[how](null, '', this.address);
    this.unwatch?.();
    this.unwatch = this.keeper?.watch(() => history.replaceState(null, '', this.address));
    scrollTo(0, 0);
    this.changed();
  }
}

export const navigation = new Navigation();
