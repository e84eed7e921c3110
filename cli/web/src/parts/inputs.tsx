import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { dropped, type Pickings, pick } from '../keeping/disk';
import { attempt } from './notices';

interface Input {
  label: string;
  value: string;
  set(value: string): void;
}

export function TextInput({
  label,
  value,
  set,
  hint,
  wide,
  required,
}: Input & { hint?: string; wide?: boolean; required?: boolean }) {
  return (
    <label class={wide ? 'blank wide' : 'blank'}>
      <span>{label}</span>
      <input
        value={value}
        placeholder={hint}
        required={required}
        pattern={required ? '.*\\S.*' : undefined}
        spellcheck={false}
        onInput={(event) => set(event.currentTarget.value)}
      />
    </label>
  );
}

export function Menu({ label, value, set, options }: Input & { options: [value: string, label: string][] }) {
  return (
    <label class="blank menu">
      <span>{label}</span>
      <select value={value} onChange={(event) => set(event.currentTarget.value)}>
        {options.map(([each, words]) => (
          <option key={each} value={each}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Cells({ label, value, set }: Input) {
  return (
    <label class="blank cells">
      <span>{label}</span>
      <textarea
        rows={4}
        wrap="off"
        spellcheck={false}
        value={value}
        onInput={(event) => set(event.currentTarget.value)}
      />
    </label>
  );
}

/** It starts open if something has been filled in under it, so that nothing counts unseen. */
export function Fold({ title, isUsed, children }: { title: string; isUsed: boolean; children: ComponentChildren }) {
  const [startsOpen] = useState(isUsed);
  return (
    <details open={startsOpen}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

/** What a drop target needs. A drop of text is left to the browser. */
export function useDrop(take: (pickings: Pickings) => Promise<unknown>) {
  const [isOver, setOver] = useState(false);
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  return {
    'data-over': isOver,
    onDragOver(event: DragEvent): void {
      if (hasFiles(event)) event.preventDefault();
      setOver(hasFiles(event));
    },
    onDragLeave: (): void => setOver(false),
    onDrop(event: DragEvent): void {
      const transfer = event.dataTransfer;
      setOver(false);
      if (!transfer || !hasFiles(event)) return;
      event.preventDefault();
      // A target may lie within another.
      event.stopPropagation();
      attempt(async () => take(await dropped(transfer)));
    },
  };
}

interface Zone {
  label: string;
  take(pickings: Pickings): Promise<unknown>;
  withFolder?: boolean;
  children?: ComponentChildren;
}

export function DropZone({ label, take, withFolder, children }: Zone) {
  const browse = (what: 'files' | 'folder') => (): void =>
    attempt(async () => {
      const pickings = await pick(what);
      if (pickings.files.length > 0) await take(pickings);
    });
  return (
    <fieldset class="drop" aria-label={label} {...useDrop(take)}>
      <p>{label}</p>
      <div class="actions">
        <button type="button" onClick={browse('files')}>
          Choose files
        </button>
        {withFolder && (
          <button type="button" onClick={browse('folder')}>
            Choose a folder
          </button>
        )}
      </div>
      {children}
    </fieldset>
  );
}

export function FileChips({ names, remove }: { names: string[]; remove(name: string): void }) {
  return (
    <ul class="chips">
      {names.map((name) => (
        <li key={name}>
          {name}
          <button type="button" class="quiet" aria-label={`Remove ${name}`} onClick={() => remove(name)}>
            ×
          </button>
        </li>
      ))}
    </ul>
  );
}
