import { useState } from 'preact/hooks';
import type { Forms } from '../engine/protocol';
import { search } from '../forms/search';
import { modal } from '../parts/dialog';
import { groupedBy } from '../parts/grouped';
import { Words } from '../parts/messages';

const TITLE = 'All forms';

function Finder({ forms, lists, close }: Forms & { close(key?: string): void }) {
  const [query, setQuery] = useState('');
  const found = search(lists.forms ?? [], query).flatMap(({ words }) => forms.find(({ key }) => key === words) ?? []);
  const first = query.trim() ? found.find(({ needs }) => !needs) : undefined;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (first) close(first.key);
      }}
    >
      <div class="toolbar">
        <label class="blank wide">
          <span>Search the forms</span>
          <input value={query} autocomplete="off" onInput={({ currentTarget }) => setQuery(currentTarget.value)} />
        </label>
        <button type="button" onClick={() => close()}>
          Close
        </button>
      </div>
      {found.length === 0 && <p class="soft">No form has those words.</p>}
      <div class="families">
        {groupedBy(found, ({ family }) => family).map(([family, members]) => (
          <section key={family}>
            <h2>{family}</h2>
            <ul>
              {members.map((form) => (
                <li key={form.key}>
                  <button
                    type="button"
                    class={form === first ? 'primary' : 'link'}
                    disabled={!!form.needs}
                    onClick={() => close(form.key)}
                  >
                    {form.title}
                  </button>
                  {form.needs && (
                    <small>
                      <Words text={form.needs} />
                    </small>
                  )}
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </form>
  );
}

/** The key of the form that is chosen among them all. */
export const findForm = (all: Forms): Promise<string | undefined> =>
  modal<string>(TITLE, (close) => <Finder {...all} close={close} />, 'all-forms');
