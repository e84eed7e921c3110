/** Which screen is showing. The address names it and its draft, so that a reload comes back to the same work. */

import { effect, signal } from '@preact/signals';
import { ask } from './engine/client';
import { readDraft, unsavedDrafts } from './keeping/drafts';
import { type Baggage, Game } from './keeping/game';
import { Model } from './keeping/model';
import { rulings } from './keeping/rulings';
import { BLANK, type Work, type WorkOf } from './keeping/work';
import { attemptOnce, tell } from './parts/notices';

/** The first page is the one screen that has no work. */
export type Place = Model | 'home';

export const freshWork = <Kind extends Exclude<Work['kind'], 'log'>>(kind: Kind): Model<WorkOf<Kind>> =>
  new Model<WorkOf<Kind>>(BLANK[kind]);

export async function placeOfDraft(id: string): Promise<Place | undefined> {
  const draft = await readDraft(id);
  if (!draft) return undefined;
  const work: Work = draft.work;
  return work.kind === 'log' ? new Game(work, draft) : new Model(work, draft);
}

async function placeAt(hash: string): Promise<Place> {
  const [screen, id] = hash.slice(1).split('/');
  const drafted = id ? await placeOfDraft(id).catch(() => undefined) : undefined;
  const blank = Object.values(BLANK).find(({ kind }) => kind === screen && kind !== 'log');
  return drafted ?? (blank ? new Model(blank) : 'home');
}

class Navigation {
  /** `moves` counts them, so that each screen starts afresh. */
  readonly at = signal<{ place?: Place; moves: number }>({ moves: 0 });

  start(): void {
    const follow = async (): Promise<void> => this.arrive(await placeAt(location.hash));
    addEventListener('popstate', () => {
      // Back closes whatever lies over the screen, and leaves that as it is.
      const dialog = document.querySelector('dialog');
      dialog?.close();
      if (!dialog && this.mayLeave()) void follow();
      else history.pushState(null, '', this.address);
    });
    addEventListener('beforeunload', (event) => {
      if (this.isWorthAsking || this.model?.isWriting) event.preventDefault();
    });
    effect(() => {
      if (this.at.value.place && this.address !== location.hash) history.replaceState(null, '', this.address);
    });
    void follow();
  }

  go(place: Place): void {
    if (!this.mayLeave()) return;
    history.pushState(null, '');
    this.arrive(place);
  }

  /** Takes the work on into a new log, or into the draft of it that the same step made before. */
  goOn(name: string, lines: string, baggage: Baggage = {}): void {
    attemptOnce('go on', async () => {
      const text = rulings.value.length > 0 ? await ask('rule', { lines, rulings: rulings.value }) : lines;
      const edits = JSON.stringify([[name, text]]);
      const drafts = await unsavedDrafts().catch(() => []);
      const twin = drafts.find(
        ({ work }) =>
          'edits' in work &&
          JSON.stringify(work.edits) === edits &&
          ('plays' in work ? work.plays : undefined) === baggage.plays,
      );
      const place = (twin && (await placeOfDraft(twin.id))) ?? Game.fresh(name, text, baggage);
      this.model?.handOn();
      this.go(place);
      if (text !== lines) tell("The club's rulings are written into this log, under its rules.");
    });
  }

  private get model(): Model | undefined {
    const { place } = this.at.value;
    return place === 'home' ? undefined : place;
  }

  private get address(): string {
    return this.model ? `#${this.model.work.kind}/${this.model.id.value}` : '#home';
  }

  private get isWorthAsking(): boolean {
    const { model } = this;
    // A season's place is among the drafts.
    if (model?.work.kind === 'club' && model.work.isSeason) return !!model.trouble.value;
    return !!model && (model.isUnsaved || (model.isDownloaded && !!model.trouble.value));
  }

  private mayLeave(): boolean {
    if (!this.isWorthAsking) return true;
    const fate = this.model?.trouble.value ? 'It will be lost.' : 'It will stay as a draft in this browser.';
    return confirm(`This work is not saved to a file. ${fate} Leave it?`);
  }

  private arrive(place: Place): void {
    this.at.value = { place, moves: this.at.value.moves + 1 };
    scrollTo(0, 0);
    tell('');
  }
}

export const navigation = new Navigation();
