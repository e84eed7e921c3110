/** What the build puts into the page beside its script. */

export interface Sample {
  name: string;
  /** Empty for one that is part of a set. */
  title: string;
  about: string;
  text: string;
}

export interface ManualPage {
  key: string;
  title: string;
  html: string;
}

export interface Bundled {
  worker: string;
  /** The script and the style of a battle's replay. */
  replay: { script: string; style: string };
  samples: Sample[];
  manual: ManualPage[];
  notices: string;
}

export const textOf = (id: string): string => document.getElementById(id)?.textContent ?? '';

export const bundled: Bundled = JSON.parse(textOf('bundled'));

/** The samples in one folder, by their own names. */
export function samplesIn(folder: string): [name: string, text: string][] {
  return bundled.samples
    .filter(({ name }) => name.startsWith(`${folder}/`))
    .map(({ name, text }) => [name.slice(folder.length + 1), text]);
}
