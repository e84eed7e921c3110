interface Props<Key extends string> {
  label: string;
  tabs: [key: Key, title: string][];
  chosen: Key;
  choose(key: Key): void;
  kind?: string;
}

/** One stop for the Tab key, with the arrows moving along it. */
export function Tabs<Key extends string>({ label, tabs, chosen, choose, kind = 'tabs' }: Props<Key>) {
  const move = (event: KeyboardEvent, from: number): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const to = (from + step + tabs.length) % tabs.length;
    const buttons = (event.currentTarget as HTMLElement).parentElement?.querySelectorAll('button');
    buttons?.[to]?.focus();
    choose(tabs[to]?.[0] ?? chosen);
  };
  return (
    <div class={kind} role="tablist" aria-label={label}>
      {tabs.map(([key, title], i) => (
        <button
          key={key}
          type="button"
          role="tab"
          aria-selected={key === chosen}
          tabIndex={key === chosen ? 0 : -1}
          onClick={() => choose(key)}
          onKeyDown={(event) => move(event, i)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
