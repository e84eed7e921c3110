/** A club's files: logs, sheets, and the games that the closing form adds. */

import { ask } from '../engine/client';
import { choose } from '../parts/dialog';
import { hasEnding, isSame, isTooLarge, type Picked, readAll, SHEET_ENDINGS } from './disk';
import { readDraft, unsavedDrafts } from './drafts';
import { Model } from './model';
import { logsAmong } from './opening';
import { BLANK, type Bytes, type CloseWork, type ClubWork } from './work';

const isSheet = ({ name }: Pick<Picked, 'name'>): boolean => hasEnding(name, ...SHEET_ENDINGS);

/** Those that hold a club's results, members or duties. */
export async function clubSheetsAmong(picked: Picked[]): Promise<Picked[]> {
  const sheets = picked.filter((each) => isSheet(each) && !isTooLarge(each));
  const are = await ask('clubSheets', { names: sheets.map(({ name }) => name) }, await readAll(sheets));
  return sheets.filter((_, i) => are[i]);
}

/** A file takes the place of one of its name. */
function put(model: Model<ClubWork>, files: Map<string, Bytes>, names: string[]): void {
  const { logs, saved } = model.work;
  model.set({
    logs: [...new Set([...logs, ...names])],
    saved: {
      files: [
        ...saved.files.filter(({ name }) => !files.has(name)),
        ...[...files].map(([name, bytes]) => ({ name, bytes })),
      ],
    },
  });
}

export async function addClubFiles(model: Model<ClubWork>, picked: Picked[]): Promise<void> {
  // A folder of logs may also hold a table that was made from them.
  const sheets = picked.every(isSheet) ? picked : await clubSheetsAmong(picked);
  const others = picked.filter((each) => !isSheet(each));
  if (others.length > 0 && (sheets.length === 0 || others.some(({ name }) => hasEnding(name, '.turns')))) {
    const found = await logsAmong(others);
    const held = model.work.saved.files;
    // Two players may each send a game.turns, and the second must not take the first's place.
    const folder = held.some(({ name }) => found.files.has(name)) ? `more-${held.length}/` : '';
    put(
      model,
      new Map([...found.files].map(([name, bytes]) => [folder + name, bytes])),
      found.logs.map(({ name }) => folder + name),
    );
  }
  if (sheets.length === 0) return;
  const read = await readAll(sheets);
  put(model, read, [...read.keys()]);
  model.set({ isSeason: true });
}

/** Nothing if the player would rather not choose among several. */
async function season(from?: string): Promise<Model<ClubWork> | undefined> {
  const all = (await unsavedDrafts().catch(() => [])).filter(({ work }) => 'isSeason' in work && work.isSeason);
  const drafts = all.some(({ id }) => id === from) ? all.filter(({ id }) => id === from) : all;
  if (drafts.length === 0) return new Model(BLANK.club);
  const names = drafts.map(({ gist }, i) => `${i + 1}. ${gist}`);
  const chosen = names.length > 1 ? await choose('Which season?', 'This browser keeps several.', names) : names[0];
  const draft = await readDraft(drafts[names.indexOf(chosen ?? '')]?.id ?? '');
  return draft?.work.kind === 'club' ? new Model(draft.work, draft) : undefined;
}

/** Gives the season that has the game, and what became of it; or nothing if the player thinks better of it. */
export async function addToSeason(
  { entry, season: from }: CloseWork,
  called: string,
  log: string,
): Promise<[Model<ClubWork>, string] | undefined> {
  const model = await season(from);
  if (!model) return undefined;
  const name = `${called.replace(/[^\p{L}\p{N}-]+/gu, ' ').trim()}.turns`;
  const bytes = new TextEncoder().encode(log);
  const held = model.work.logs.includes(name) ? model.work.saved.files.find((file) => file.name === name) : undefined;
  if (held && isSame(held.bytes, bytes)) return [model, 'The season has this game already.'];
  if (held && !confirm('The season has this game, with other figures. Put these in their place?')) return undefined;
  put(model, new Map([[name, bytes]]), [name]);
  model.set({ isSeason: true, player: '', lastClub: entry.game?.[0]?.club });
  return [model, 'The game is in the season, which this browser keeps among its drafts.'];
}
