/** In the order in which each heading first comes. Firefox 115, the last for older Windows, has no `Map.groupBy`. */
export function groupedBy<T>(items: T[], headingOf: (item: T) => string): [string, T[]][] {
  const groups = new Map(items.map((item): [string, T[]] => [headingOf(item), []]));
  for (const item of items) groups.get(headingOf(item))?.push(item);
  return [...groups];
}
