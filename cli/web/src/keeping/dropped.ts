/** The files that have been dropped on a screen, which are kept with the rest of its work. */

import type { Files } from '../engine/protocol';
import { hasEnding, type Picked, readAll } from './disk';
import { gather } from './game-files';
import type { Model } from './model';
import type { CloseWork, LogWork, SavesWork, ScenarioWork, SheetsWork } from './work';

type Holder = Model<LogWork> | Model<CloseWork> | Model<SavesWork> | Model<ScenarioWork> | Model<SheetsWork>;

export function setDropped(holder: Holder, dropped: Files): void {
  const model: Model = holder;
  model.set({ saved: { ...holder.work.saved, dropped } });
}

export async function addDropped(holder: Holder, picked: Picked[]): Promise<void> {
  const read = await readAll(picked);
  setDropped(holder, new Map([...holder.work.saved.dropped, ...read]));
}

export async function addGameFiles(holder: Holder, picked: Picked[]): Promise<void> {
  setDropped(holder, await gather(holder.work.saved.dropped, picked));
}

/** They take the place of any that the game had. */
export async function setMaps(game: Model<LogWork>, picked: Picked[]): Promise<void> {
  const maps = await readAll(picked.filter(({ name }) => hasEnding(name, '.map')));
  if (maps.size === 0) throw new Error("There is no map among those files. The game's maps end in .map.");
  game.set({ saved: { ...game.work.saved, maps } });
}

export function removeDropped(holder: Holder, name: string): void {
  setDropped(holder, new Map([...holder.work.saved.dropped].filter(([each]) => each !== name)));
}
