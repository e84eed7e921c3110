// An umpire's workbook for an invented campaign, as he keeps it from week to week.

import { spawnSync } from 'node:child_process';

type Row = Record<string, string | number>;

const WRITER = `
import io, json, sys, xlsxwriter
out = io.BytesIO()
with xlsxwriter.Workbook(out) as book:
    for name, rows in json.load(sys.stdin).items():
        tab = book.add_worksheet(name)
        for number, row in enumerate([list(rows[0]), *([row.get(key, "") for key in rows[0]] for row in rows)] if rows else []):
            tab.write_row(number, 0, row)
sys.stdout.buffer.write(out.getvalue())
`;

const SIDES = [
  { side: 'Union', code: 'US', party: 'Republican', surname: 'North', state: 'IL' },
  { side: 'Confederate', code: 'CS', party: 'Nationalist', surname: 'South', state: 'TN' },
];
const fifty = Array.from({ length: 50 }, (_, n) => n + 1);

/** Each side has fifty players, and each of them two brigades. */
export class Workbook {
  Notes: Row[] = [{ Reminder: 'Orders are due on Friday' }];
  Players: Row[] = SIDES.flatMap(({ side, party, surname }) =>
    fifty.map((n) => ({
      Player: `${surname} ${n}`,
      Side: side,
      Party: party,
      Rank: 'Colonel',
      Office: n === 1 ? 'President' : '',
      Email: n === 50 ? '' : `${surname}${n}@example.com`,
    })),
  );
  Cities: Row[] = [
    { City: 'Cairo', Level: 2, State: 'IL', 'Held by': 'Union' },
    { City: 'Dover', Level: 1, State: 'TN', 'Held by': 'Confederate' },
  ];
  Units: Row[] = SIDES.flatMap(({ code, surname, state }) =>
    [...fifty, ...fifty.map((n) => n + 50)].map((n) => ({
      Unit: `${code}${n}IN`,
      Men: 3000,
      State: state,
      Square: `${code[0]}${n}`,
      Commander: `${surname} ${((n - 1) % 50) + 1}`,
    })),
  );
  Battles: Row[] = [];

  row(name: string): Row {
    const found = [...this.Players, ...this.Cities, ...this.Units].find((row) => Object.values(row)[0] === name);
    if (!found) throw new Error(`no row for ${name}`);
    return found;
  }

  /** The attacker wins. */
  fight(Turn: number, Battle: string, Place: string, ...fighters: [unit: string, loss: number][]) {
    for (const [i, [Unit, Loss]] of fighters.entries()) {
      this.Battles.push({
        Turn,
        Battle,
        Place,
        Unit,
        Role: i ? 'defender' : 'attacker',
        Loss,
        Result: i ? 'lost' : 'won',
      });
      this.row(Unit).Men = Number(this.row(Unit).Men) - Loss;
    }
  }

  get file() {
    const { stdout, stderr, status } = spawnSync('/usr/bin/python3', ['-c', WRITER], { input: JSON.stringify(this) });
    if (status !== 0) throw new Error(stderr.toString());
    return { name: 'war.xlsx', mimeType: 'application/octet-stream', buffer: stdout };
  }
}
