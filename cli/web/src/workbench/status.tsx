import type { Replied } from '../engine/use-reply';
import { counted } from '../parts/messages';
import type { Links } from '../parts/report';

interface Props {
  check: Replied<'check'>;
  soundVerdict: string[] | undefined;
  links: Links;
}

/** The verdict in one line, and whether it can be trusted. */
export function Status({ check: { reply, trouble, current }, soundVerdict, links }: Props) {
  const messages = reply?.messages ?? [];
  const errors = reply?.errors ?? 0;
  const first = messages.find(({ severity }) => errors === 0 || severity === 'error');
  const count = (wanted: string): number => messages.filter(({ severity }) => severity === wanted).length;
  const tally =
    errors > 0
      ? [counted(errors, 'error')]
      : ['finding', 'warning'].filter(count).map((kind) => counted(count(kind), kind));
  return (
    <section class="status" aria-label="Verdict" aria-busy={!current}>
      {trouble && (
        <b class="badge error" role="alert">
          {trouble}
        </b>
      )}
      {reply && !first && <b class="badge sound">No errors</b>}
      {first && (
        <button
          type="button"
          class={`badge ${errors > 0 ? 'error' : 'warning'}`}
          onClick={() => links.goTo(first.file, first.line)}
        >
          {tally.join(', ')}
        </button>
      )}
      {!reply && !trouble && <span class="soft">Scoring…</span>}
      {soundVerdict && (
        <span class="words">
          {(errors > 0 || trouble) && <i>Last sound figures: </i>}
          {soundVerdict.join(' · ')}
        </span>
      )}
    </section>
  );
}
