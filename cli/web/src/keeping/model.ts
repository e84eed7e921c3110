import { type Signal, signal } from '@preact/signals';
import { type Draft, newId, writeDraft } from './drafts';
import { gistOf, hasOwnWork, titleOf, type Work } from './work';

/** A screen's state. Whatever reads `work` is drawn again when it changes, and each change is kept as a draft. */
export class Model<W extends Work = Work> {
  readonly id: Signal<string>;
  readonly trouble = signal<'full' | 'off' | undefined>(undefined);
  /** Another tab changed the draft, so this one carries on under a new id. */
  readonly isForked = signal(false);
  isWriting = false;
  private readonly state: Signal<W>;
  private revision: number;
  private stored: Work['saved'] | undefined;
  private isHandedOn: boolean;
  private isDue = false;

  constructor(work: W, draft?: Draft) {
    this.state = signal(work);
    this.id = signal(draft?.id ?? newId());
    this.revision = draft?.revision ?? 0;
    this.stored = draft && work.saved;
    this.isHandedOn = draft?.unsaved === false;
  }

  get work(): W {
    return this.state.value;
  }

  get isUnsaved(): boolean {
    return !this.isHandedOn && hasOwnWork(this.work);
  }

  /** Some of it may be on no disk, since a page cannot tell whether a download was cancelled. */
  get isDownloaded(): boolean {
    const work: Work = this.work;
    return work.kind === 'log' && work.downloaded.length > 0;
  }

  set(change: Partial<W>): void {
    const old = this.state.peek();
    if (Object.entries(change).every(([key, value]) => old[key as keyof W] === value)) return;
    this.isHandedOn = false;
    this.state.value = { ...old, ...change };
    this.keep();
  }

  /** For a control that sets one field. */
  setter<Own extends Work, Key extends keyof Own>(this: Model<Own>, key: Key): (value: Own[Key]) => void {
    return (value) => this.set({ [key]: value } as unknown as Partial<Own>);
  }

  /** The work goes on in a log, which has a draft of its own. */
  handOn(): void {
    this.isHandedOn = true;
    this.keep();
  }

  protected keep(): void {
    this.isDue = true;
    if (this.isWriting) return;
    this.isWriting = true;
    // Changes that are made together are stored together.
    queueMicrotask(async () => {
      while (this.isDue) await this.write();
      this.isWriting = false;
    });
  }

  private async write(): Promise<void> {
    this.isDue = false;
    const { work, revision, isUnsaved, isDownloaded } = this;
    const draft = {
      id: this.id.value,
      revision,
      title: titleOf(work),
      gist: gistOf(work),
      unsaved: isUnsaved || isDownloaded,
    };
    try {
      this.id.value = await writeDraft({ ...draft, isDownloaded: isDownloaded && !isUnsaved }, work, this.stored);
      this.revision += 1;
      this.stored = work.saved;
      this.isForked.value ||= this.id.value !== draft.id;
      this.trouble.value = undefined;
    } catch (error) {
      this.trouble.value = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'off';
    }
  }
}
