import { signal } from '@preact/signals';
import { bundled, textOf } from '../bundled';
import type { Call, Command, Files, FromWorker, Reply, ToWorker } from './protocol';

const PATIENCE_SECONDS = 20;

/** A typist waits for these, so they go to the head of the queue. */
const URGENT: Command[] = ['colours', 'complete', 'check', 'destination', 'write', 'add', 'update', 'follow'];

/** How much of the call in hand is done, from 0 to 1, if it is one that tells. */
export const progress = signal<number | undefined>(undefined);

interface Job {
  call: { command: Command };
  files: Files | undefined;
  signal: AbortSignal | undefined;
  resolve(reply: unknown): void;
  reject(trouble: Error): void;
}

/** Hands the worker one call at a time, and replaces it if it fails or runs away. */
class Client {
  private worker = this.start();
  private workersFiles: Files = new Map();
  private queue: Job[] = [];
  private running: Job | undefined;
  private watchdog = 0;

  add(job: Job): void {
    this.queue.push(job);
    this.next();
  }

  private start(): Worker {
    const worker = new Worker(URL.createObjectURL(new Blob([bundled.worker], { type: 'text/javascript' })));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ('progress' in data) this.goOn(data.progress);
      else if ('reply' in data) this.finish((job) => job.resolve(data.reply));
      else this.giveUp(`The scoring stopped (${data.trouble}). Your text is safe.`);
    };
    worker.onerror = () => this.giveUp('This browser cannot run the scoring. Try a current Edge, Chrome or Firefox.');
    worker.postMessage({ engine: textOf('engine') } satisfies ToWorker);
    return worker;
  }

  private next(): void {
    if (this.running) return;
    this.queue = this.queue.filter((job) => !job.signal?.aborted);
    const urgent = this.queue.findIndex((job) => URGENT.includes(job.call.command));
    const [job] = this.queue.splice(Math.max(urgent, 0), 1);
    if (!job) return;
    this.running = job;
    const files = job.files ?? this.workersFiles;
    this.worker.postMessage({
      call: job.call,
      removed: [...this.workersFiles.keys()].filter((name) => !files.has(name)),
      changed: [...files].filter(([name, content]) => this.workersFiles.get(name) !== content),
    } satisfies ToWorker);
    this.workersFiles = files;
    this.goOn(undefined);
  }

  private goOn(done: number | undefined): void {
    progress.value = done;
    window.clearTimeout(this.watchdog);
    this.watchdog = window.setTimeout(
      () =>
        this.giveUp(
          `This took over ${PATIENCE_SECONDS} seconds, so it was stopped. Look for a runaway figure, such as a turn number. Your text is safe.`,
        ),
      PATIENCE_SECONDS * 1000,
    );
  }

  private finish(settle: (job: Job) => void): void {
    const job = this.running;
    window.clearTimeout(this.watchdog);
    this.running = undefined;
    progress.value = undefined;
    if (job) settle(job);
    this.next();
  }

  private giveUp(why: string): void {
    const failed = this.running;
    if (!failed) return;
    this.worker.terminate();
    this.worker = this.start();
    this.workersFiles = new Map();
    // The other calls about the same files would most likely fare no better.
    const doomed = this.queue.filter((job) => job.files && job.files === failed.files);
    this.queue = this.queue.filter((job) => !doomed.includes(job));
    this.finish(() => {
      for (const job of [failed, ...doomed]) job.reject(new Error(why));
    });
  }
}

const client = new Client();

/** A call that is aborted before it starts is dropped, and never settles. */
export function ask<C extends Command>(
  command: C,
  call: Call<C>,
  files?: Files,
  signal?: AbortSignal,
): Promise<Reply<C>> {
  return new Promise((resolve, reject) => {
    client.add({ call: { ...call, command }, files, signal, resolve: (reply) => resolve(reply as Reply<C>), reject });
  });
}
