/** What waits for the umpire, and what he can do to a name in Status. */

import type { Task } from '../engine/protocol';
import { choose } from '../parts/dialog';
import { groupedBy } from '../parts/grouped';
import type { Links } from '../parts/report';
import type { Adding } from './adding';

const MOST_SHOWN = 200;
const EXPLAIN = 'Explain';

export const takeUp = (task: Task, adding: Adding, links: Links): void =>
  task.form ? adding.begin(task.form, task.entry) : links.explain(task.subject);

/** Offers each form that can begin with that unit or player. `name` is as a statement has it. */
export async function actOn(name: string, adding: Adding, links: Links): Promise<void> {
  const { forms = [], lists = {} } = adding.offered ?? {};
  const acts = forms.flatMap(({ key, title, needs, is_on_desk, groups: [group] }) => {
    const blank = group?.blanks[0];
    const choice =
      is_on_desk && !needs && blank?.kind === 'pick' && lists[blank.list]?.find(({ words }) => words === name);
    return group && blank && choice
      ? { key, title, choice, entry: { [group.key]: [{ [blank.key]: choice.value }] } }
      : [];
  });
  const about = acts[0]?.choice;
  const chosen = about
    ? await choose(about.label, about.detail, [...acts.map(({ title }) => title), EXPLAIN])
    : EXPLAIN;
  const act = acts.find(({ title }) => title === chosen);
  if (act) adding.begin(act.key, act.entry);
  else if (chosen) links.explain(name);
}

export function Tasks({ tasks, take }: { tasks: Task[]; take(task: Task): void }) {
  return (
    <section class="tasks unprinted" aria-label="What needs you">
      <h2>What needs you</h2>
      {tasks.length === 0 && (
        <p class="soft">Nothing. Every office and command is held, and every player has an address.</p>
      )}
      {groupedBy(tasks, ({ heading }) => heading).map(([heading, alike]) => (
        <details key={heading}>
          <summary>
            {heading} ({alike.length.toLocaleString('en')})
          </summary>
          <ul>
            {alike.slice(0, MOST_SHOWN).map((task) => (
              <li key={task.label}>
                <button type="button" class="link" onClick={() => take(task)}>
                  {task.label}
                </button>
              </li>
            ))}
            {alike.length > MOST_SHOWN && <li>and {alike.length - MOST_SHOWN} more</li>}
          </ul>
        </details>
      ))}
    </section>
  );
}
