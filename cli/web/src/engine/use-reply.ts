import { useLayoutEffect, useState } from 'preact/hooks';
import { ask } from './client';
import type { Call, Command, Files, Reply } from './protocol';

export interface Replied<C extends Command> {
  /** The latest, which may be to an earlier call. */
  reply?: Reply<C>;
  trouble?: string;
  /** Whether it is to the call as it now stands. */
  current: boolean;
}

/**
 * Asks again whenever the call or the files change, once they have rested for `delay` milliseconds.
 * An earlier reply stands in meanwhile, unless it was on another `topic`.
 */
export function useReply<C extends Command>(
  command: C,
  call: Call<C> | undefined,
  files?: Files,
  delay = 0,
  topic = '',
): Replied<C> {
  const asked = JSON.stringify(call);
  const [last, setLast] = useState<{
    topic?: string;
    asked?: string;
    files?: Files;
    reply?: Reply<C>;
    trouble?: string;
  }>({});
  useLayoutEffect(() => {
    if (!asked) return;
    const outdated = new AbortController();
    const settle = (result: { reply: Reply<C> } | { trouble: string }): void => {
      if (!outdated.signal.aborted) setLast({ topic, asked, files, ...result });
    };
    const start = (): void => {
      ask(command, JSON.parse(asked), files, outdated.signal).then(
        (reply) => settle({ reply }),
        (error: Error) => settle({ trouble: error.message }),
      );
    };
    const timer = delay > 0 ? window.setTimeout(start, delay) : void start();
    return () => {
      outdated.abort();
      window.clearTimeout(timer);
    };
  }, [command, asked, files, delay, topic]);
  if (!asked) return { current: true };
  if (last.topic !== topic) return { current: false };
  return { reply: last.reply, trouble: last.trouble, current: last.asked === asked && last.files === files };
}
