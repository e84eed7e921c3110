import { signal } from '@preact/signals';
import type { LogEditor } from '../editor/log-editor';
import { ask } from '../engine/client';
import type { Addition, Entry, Files, Form, Forms } from '../engine/protocol';
import { blankAtFault, firstEmpty, focusBlank, idOf, isEmpty, needsNothing, toWrite, wordsFor } from '../forms/entry';
import type { Game } from '../keeping/game';
import { type Offer, type RefusedOffer, SHEET } from '../keeping/work';
import { attempt, tell } from '../parts/notices';

interface Added {
  part: string;
  lines: string;
  remark?: string;
  addition: Addition;
}

export const formOf = (offer: Offer): string => offer.form?.key ?? SHEET;

/** Once the open form has been drawn. */
const focusSoon = (blank?: string): void => queueMicrotask(() => focusBlank(document.querySelector('.record'), blank));

/** Checks the game's waiting offers in turn, appends those that hold, and hands back those that do not. */
export class Adding {
  /** What has just happened. It is news only for as long as the files are those. */
  readonly latest = signal<{ files?: Files; added?: Added; takenBack: string[] }>({ takenBack: [] });
  /** The forms that the page is showing. */
  offered?: Forms;
  /** By the text that each appended. */
  private readonly entries = new Map<string, Added>();
  /** The last entry that a click began, in which nothing is typed yet. */
  private begun?: Entry;
  private isBusy = false;
  private isClosed = false;

  constructor(
    private readonly game: Game,
    private readonly editor: LogEditor,
  ) {
    editor.onUndone = (removed, before) => {
      const entry = this.entries.get(removed);
      const { files, takenBack } = this.latest.value;
      if (entry)
        this.latest.value = { files: game.files, takenBack: [...(files === before ? takenBack : []), entry.lines] };
    };
    attempt(() => this.catchUp());
  }

  /** Shows a form, with the cursor in that blank or else in its first. */
  open(form: string, blank?: string): void {
    this.game.set({ form, hasForms: true, pane: 'record' });
    focusSoon(blank);
  }

  /** Puts an entry in its form. Whatever the form held is set aside, so that neither is lost. */
  begin(key: string, entry: Entry, blank?: string): void {
    const form = this.offeredAs(key);
    if (!form) return;
    if (form.needs) return void tell(form.needs);
    const held = this.game.entryOf(key);
    const isListed = this.game.work.refusals.some((each) => each.isBackInForm && formOf(each.offer) === key);
    this.onEdited(key, true);
    if (!isEmpty(held) && !isListed && held !== this.begun)
      this.list({
        offer: { form, entry: held },
        lines: '',
        objection: `What was in ${form.title} is set aside.`,
        messages: [],
      });
    this.begun = blank === undefined ? entry : undefined;
    this.game.fillIn(key, entry);
    this.open(key, blank ?? firstEmpty(form, entry));
  }

  /** Its form is cleared, so that the typist can go straight on. */
  add(offer: Offer): void {
    this.onEdited(formOf(offer));
    if (offer.form) this.game.fillIn(offer.form.key, {});
    this.queue(offer);
  }

  /** Adds an entry that was made elsewhere, and leaves its form as it is. */
  enter(key: string, entry: Entry): void {
    const form = this.offeredAs(key);
    if (form?.needs) tell(form.needs);
    else if (form) this.queue({ form, entry });
  }

  /** Tries a refused offer again, on other terms. */
  retry(refusal: RefusedOffer, terms: Pick<Offer, 'force' | 'comments'>): void {
    const offer = { ...refusal.offer, ...terms };
    this.dismiss(refusal);
    if (refusal.isBackInForm) this.add(offer);
    else this.queue(offer);
  }

  /** What is still waiting stays in the draft, for when that is opened again. */
  close(): void {
    this.isClosed = true;
  }

  isWaiting(form: string): boolean {
    return this.game.work.waiting.some((offer) => formOf(offer) === form);
  }

  dismiss(refusal: RefusedOffer): void {
    this.game.set({ refusals: this.game.work.refusals.filter((each) => each !== refusal) });
  }

  putBack(refusal: RefusedOffer): void {
    const { offer, atFault = '' } = refusal;
    if (!offer.form) return;
    if (!this.offeredAs(offer.form.key)?.needs) this.dismiss(refusal);
    this.begin(offer.form.key, offer.entry, atFault);
  }

  /** A refusal goes when its entry is corrected. It stays if the typist has missed it, and typed another over it. */
  onEdited(form: string, isAnother = false): void {
    const { refusals } = this.game.work;
    const isInForm = (each: RefusedOffer): boolean => !!each.isBackInForm && formOf(each.offer) === form;
    if (!refusals.some(isInForm)) return;
    this.game.set({
      refusals: refusals.flatMap((each) =>
        !isInForm(each) ? each : isAnother ? { ...each, isBackInForm: false } : [],
      ),
    });
  }

  /** Takes back the last entry, and never a change of another kind. */
  undo = (): void => {
    const last = [...this.entries.values()].at(-1);
    if (last) this.editor.show(last.part);
    if (this.entries.has(this.editor.undoable)) this.editor.undo();
    else tell('There is no entry to take back. Undo, above the log, takes back other changes.');
  };

  offeredAs(key: string): Form | undefined {
    return this.offered?.forms.find((form) => form.key === key);
  }

  private queue(offer: Offer): void {
    this.game.set({ waiting: [...this.game.work.waiting, { part: this.game.newPart, ...offer }] });
    attempt(() => this.catchUp());
  }

  private list(refusal: RefusedOffer): void {
    this.game.set({ refusals: [...this.game.work.refusals, refusal] });
  }

  private async catchUp(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    const { game } = this;
    try {
      for (let offer = game.work.waiting[0]; offer; offer = game.work.waiting[0]) {
        const { files } = game;
        const outcome = await this.tryOut(offer).catch(
          (error: Error): RefusedOffer => ({ offer, lines: '', objection: error.message, messages: [] }),
        );
        if (this.isClosed) return;
        if (files !== game.files) continue;
        game.set({ waiting: game.work.waiting.slice(1) });
        if ('addition' in outcome) this.append(offer, outcome);
        else this.refuse(outcome);
      }
    } finally {
      this.isBusy = false;
    }
  }

  private async tryOut(offer: Offer): Promise<Added | RefusedOffer> {
    const { game } = this;
    const { log } = game;
    const { force = false, comments = {} } = offer;
    const part = game.files.size === 1 ? log : await ask('destination', { log, part: offer.part }, game.files);
    this.offered ??= await ask('forms', { log, part }, game.files);
    // A draft may have stored the form as an earlier release laid it out.
    const form = this.offeredAs(formOf(offer));
    const written = form && offer.form && (await ask('write', toWrite(form, this.offered.lists, offer.entry)));
    const { text = '', lacks = [], remark } = written ?? { text: offer.form ? '' : offer.lines };
    const lines = text
      .split('\n')
      .map((line, nth) => (comments[nth] ? `${line}  ${comments[nth]}` : line))
      .join('\n');
    if (offer.form && !lines) {
      const objection = `${lacks.map((lack) => wordsFor(lack, offer.form)).join('; ') || 'This cannot be recorded now'}.`;
      const atFault = lacks[0] && idOf(lacks[0].group, lacks[0].row, lacks[0].blank);
      return { offer, lines, objection, atFault, messages: [] };
    }
    const addition = await ask('add', { log, part, lines, force }, game.filesToAppendTo(part));
    if (addition.added) return { part, lines, remark, addition };
    const oldText = game.textOf(part);
    const firstNew = oldText.split('\n').length + (/[^\n]$/.test(oldText) ? 1 : 0);
    const messages = addition.messages.map((message) => {
      const isNew = message.file === part && message.line >= firstNew;
      return { ...message, isOld: !isNew && message.line > 0, nth: isNew ? message.line - firstNew : undefined };
    });
    const tellsSecret = messages.some(({ action, isOld }) => action?.kind === 'release' && !isOld);
    const fault = messages.find(({ nth }) => nth === 0);
    const atFault = form && fault && blankAtFault(form, fault);
    return { offer, lines, messages, atFault, mayForce: addition.errors === 0 && !force && !tellsSecret };
  }

  private append(offer: Offer, added: Added): void {
    const { game } = this;
    this.editor.append(added.part, added.addition.added);
    this.entries.delete(added.addition.added);
    this.entries.set(added.addition.added, added);
    this.latest.value = { files: game.files, added, takenBack: [] };
    if (!offer.form) game.set({ pasted: '', agreed: [], saved: { ...game.work.saved, dropped: new Map() } });
    else if (needsNothing(offer.form) && game.work.form === offer.form.key) game.set({ form: '' });
  }

  /** It goes back into its form, unless the typist has moved on. A sheet never left. */
  private refuse(refusal: RefusedOffer): void {
    const { game } = this;
    const { offer } = refusal;
    const isFree = game.work.form === formOf(offer) && isEmpty(game.entryOf(formOf(offer)));
    this.latest.value = { takenBack: [] };
    const isUntimely = !!this.offeredAs(formOf(offer))?.needs;
    this.list({ ...refusal, isUntimely, isBackInForm: !offer.form || isFree });
    if (!offer.form || !isFree) return;
    game.fillIn(offer.form.key, offer.entry);
    focusSoon(refusal.atFault);
  }
}
