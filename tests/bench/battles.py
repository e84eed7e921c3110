#!/usr/bin/env python3
"""battles.py FOLDER: writes the sample battle of Valdesueño there, as the game would keep it.

The scenario, order of battle, map and saves are all invented. The saves imitate the layout in docs/scenario-files.md.
"""

import math
import random
import sys
from collections import Counter, deque
from dataclasses import dataclass
from pathlib import Path

Hex = tuple[int, int]
PLACES = ["Valdesueño", "Torre Nada", "Los Cuentos", "San Ficticio", "Molino Soñado", "Villa Quimera", "Casas de Humo"]
SURNAMES = ("Beaupré Lenuage Songeur Fablier Mirage Brume Chimère Follet".split(),
            "Oakapple Thistledown Quillon Fernleigh Marrowby Pennywhistle Larkspur Gossamer".split())


def around(at: Hex) -> list[Hex]:
    x, y = at
    upper = y if x % 2 == 0 else y - 1
    return [(x, y - 1), (x + 1, upper), (x + 1, upper + 1), (x, y + 1), (x - 1, upper + 1), (x - 1, upper)]


def steps(a: Hex, b: Hex) -> int:
    across = abs(a[0] - b[0])
    return across + max(0, (abs(2 * (a[1] - b[1]) + b[0] % 2 - a[0] % 2) - across) // 2)


class Field:
    """Hills and woods, a river from north to south, and villages with roads between them."""

    def __init__(self, columns: int, rows: int, rng: random.Random) -> None:
        self.columns, self.rows = columns, rows
        hexes = [(x, y) for y in range(rows) for x in range(columns)]
        river = {y: round(columns * 0.36 + 2.5 * math.sin(y / 4.5)) for y in range(-1, rows)}

        def mounds(count: int, width: float) -> dict[Hex, float]:
            tops = [(rng.uniform(0, columns), rng.uniform(0, rows), rng.uniform(0.6, 1.4) * width) for _ in range(count)]
            return {(x, y): max(math.exp(-((x - a) ** 2 * 0.75 + (y - b) ** 2) / w**2) for a, b, w in tops) for x, y in hexes}

        hills, woods = mounds(len(hexes) // 170, 6), mounds(len(hexes) // 110, 2.3)
        self.height = {at: round(8 * hills[at] * min(1, abs(at[0] - river[at[1]]) / 8)) for at in hexes}
        self.ground = {at: "r" if self.height[at] > 7 else "f" if woods[at] > 0.45 else " " for at in hexes}
        for y in range(rows):
            for x in range(min(river[y], river[y - 1]), max(river[y], river[y - 1]) + 1):
                self.ground[x, y] = "w"
        spots = [(0.68, 0.5), (0.5, 0.22), (0.52, 0.78), (0.88, 0.3), (0.44, 0.52), (0.12, 0.35), (0.17, 0.78)]
        self.villages = [(round(columns * x), round(rows * y)) for x, y in spots]
        for size, at in zip((6, 2, 2, 3, 0, 2, 1), self.villages):
            self.ground.update({each: "v" for each in [at, *around(at)[:size]]})
        self.ground.update({at: "o" for at in around(around(self.villages[2])[3]) if self.ground[at] != "v"})
        self.layers: list[Counter[Hex]] = [Counter() for _ in range(12)]
        self.bridges: set[Hex] = set()
        town, north, south, east, mill, west, farm = self.villages
        for layer, stops in ((2, [(0, west[1] - 1), west, mill, town, (columns - 1, town[1] + 4)]),
                             (1, [farm, south, town, east, (columns - 1, 2)]), (0, [west, north, east]), (0, [north, mill, south])):
            for start, end in zip(stops, stops[1:]):
                self.lay_road(layer, start, end)
        for x in range(river[rows * 3 // 8] + 1, columns * 2 // 3):
            at = (x, rows * 3 // 8)
            self.join(4, at, 3)
            for side in () if x % 2 else (2, 4):
                self.join(4, at, side)

    def join(self, layer: int, at: Hex, side: int) -> None:
        self.layers[layer][at] |= 1 << side
        self.layers[layer][around(at)[side]] |= 1 << (side + 3) % 6

    def lay_road(self, layer: int, start: Hex, end: Hex) -> None:
        def off_line(at: Hex) -> float:
            return abs((end[0] - start[0]) * (at[1] - start[1] - at[0] % 2 / 2) - (end[1] - start[1]) * (at[0] - start[0]))

        at = start
        while at != end:
            onward = min((each for each in around(at) if each in self.ground), key=lambda each: (steps(each, end), off_line(each)))
            self.join(layer, at, around(at).index(onward))
            self.bridges.add(at := onward)

    def distances_to(self, goal: Hex) -> dict[Hex, int]:
        found, queue = {goal: 0}, deque([goal])
        while queue:
            at = queue.popleft()
            for each in around(at):
                if each not in found and each in self.ground and (self.ground[each] != "w" or each in self.bridges):
                    found[each] = found[at] + 1
                    queue.append(each)
        return found

    def lines(self) -> list[str]:
        def rows(character) -> list[str]:
            return ["".join(character((x, y)) for x in range(self.columns)) for y in range(self.rows)]

        text = ["2", f"{self.columns} {self.rows}", "0 30 0 0 1", *rows(self.ground.get), *rows(lambda at: str(self.height[at]))]
        for layer in self.layers:
            text += ["1", *rows(lambda at: chr(32 + layer[at]))] if layer else ["0"]
        text += [f"{x + 0.5} {y + 0.5} {3 if name == PLACES[0] else 2} 1 0 {name}" for name, (x, y) in zip(PLACES, self.villages)]
        water = next(x for x in range(self.columns) if self.ground[x, 2] == "w")
        return [*text, f"{water + 0.5} 2.5 3 1 1 Río Fábula"]


@dataclass
class Piece:
    path: str
    side: int
    arm: int | None  # None for a leader.
    strength: int
    at: Hex
    goal: int
    facing: int
    full: int
    due: int = 1
    follows: "Piece | None" = None


def muster(field: Field, divisions: int, rng: random.Random) -> tuple[list[str], list[Piece]]:
    """The French, who are side 0, hold the villages east of the river."""
    oob, pieces, taken = ["2"], [], Counter()
    for side, nation in enumerate(("French", "British")):
        names = (SURNAMES[side][n % 8] + "-" * (n > 7) + chr(64 + n // 8) * (n > 7) for n in range(200))

        def add(path: str, line: str, arm: int | None, strength: int, near: Hex, goal: int) -> Piece:
            free = (at for at in field.distances_to(near) if taken[at] < 1 + (divisions > 3) and field.ground[at] != "w")
            at = near if arm is None else next(free)
            taken[at] += arm is not None
            oob.append(line)
            pieces.append(Piece(path, side, arm, strength, at, goal, 16 if side == 0 else 2, strength))
            return pieces[-1]

        oob += [f"{nation} A {('Armée du Songe', 'Army of the Fable')[side]}", "Begin"]
        chief = add(f"{side + 1}.1", f"L 5 4 1 {('Maréchal', 'Gen.')[side]} {next(names)}", None, 5, field.villages[5 * side], 0)
        for d in range(divisions):
            home = field.villages[(4, 1, 2)[d % 3] if side == 0 else (5, 5, 6)[d % 3]]
            path, first = f"{side + 1}.{d + 2}", len(pieces)
            oob += [f"D {('Division', 'Division')[side]} {(general := next(names))}" if side == 0 else f"D {(general := next(names))}'s Division", "Begin"]
            add(f"{path}.1", f"L 4 4 1 {('GD', 'MG')[side]} {general}", None, 4, home, 0)
            for b in range(2):
                oob += [f"B {b + 1}{('e', 'st' if b == 0 else 'nd')[side]} Brigade", "Begin"]
                for n in range(2 + side):
                    number, men = 201 + 10 * d + 4 * b, rng.randrange(520, 880, 5)
                    title = f"{n + 1}/{number}e Ligne" if side == 0 else f"{n + 1}/{number + 3}th Foot"
                    add(f"{path}.{b + 2}.{n + 1}", f"U {men} 4 I M 1 1 {title}", 0, men, home, (4, 1, 2)[d % 3])
                oob.append("End")
            add(f"{path}.4", f"U 6 5 B T 1 1 {('Batterie ' + general, general + ' Battery')[side]}", 2, 6, home, (4, 1, 2)[d % 3])
            add(f"{path}.5", f"U 380 5 L S 1 1 {(f'{41 + d}e Hussards', f'{44 + d}th Light Dragoons')[side]}", 1, 380, home, (4, 1, 2)[d % 3])
            oob.append("End")
            pieces[first].follows, chief.follows = pieces[first + 2], chief.follows or pieces[-2]
        oob.append("End")
    oob += ["Spanish B Brigada del Vado", "Begin"]
    for n in range(2):
        oob.append(f"U 700 3 I M 1 1 {n + 1}/Voluntarios de Humo")
        pieces.append(Piece(f"3.{n + 1}", 1, 0, 700, (0, field.villages[5][1] - 1), 4, 2, 700, due=4))
    return [*oob, "End"], pieces


class Play:
    """The attackers march on the villages and then on the town. A defender that is worn falls back on it."""

    def __init__(self, field: Field, pieces: list[Piece], pace: int, wear: float, rng: random.Random) -> None:
        self.pieces, self.pace, self.wear, self.rng, self.field = pieces, pace, wear, rng, field
        self.ways = [field.distances_to(at) for at in field.villages[:5]]
        self.holders = [0] * 5
        self.lost = [[0] * 4, [0] * 4]

    def turn(self, number: int) -> None:
        units = [each for each in self.pieces if each.arm is not None and each.due <= number]
        stacks = Counter((unit.side, unit.at) for unit in units)
        for unit in units:
            if self.holders[unit.goal] == 1 or (unit.side == 0 and unit.strength < 0.85 * unit.full):
                unit.goal = 0
            way = self.ways[unit.goal]
            for _ in range(self.pace if unit.side == 1 or unit.goal == 0 else 0):
                free = [at for at in around(unit.at) if way.get(at, 999) < way[unit.at] and not stacks[1 - unit.side, at] and stacks[unit.side, at] < 2]
                if not free:
                    break
                onward = min(free, key=lambda at: (stacks[unit.side, at], self.rng.random()))
                stacks.update({(unit.side, unit.at): -1, (unit.side, onward): 1})
                unit.facing, unit.at = 1 << around(unit.at).index(onward) if unit.side else 16, onward
        for unit in units:
            near = sum(stacks[1 - unit.side, at] for at in {far for at in around(unit.at) for far in around(at)})
            share = min(near, 7) * self.rng.uniform(0, self.wear) * (1.7, 0.8)[unit.side]
            is_overrun = near > 4 and unit.side == 0 and self.rng.random() < 9 * self.wear
            loss = unit.strength if is_overrun else min(unit.strength - 1, round(unit.full * share))
            unit.strength -= loss
            self.lost[unit.side][unit.arm] += loss
        for leader in (each for each in self.pieces if each.follows):
            leader.at = leader.follows.at
            if leader.follows.strength == 0 and leader.path.count(".") > 1:
                leader.strength = 0
            elif leader.follows.strength == 0:
                leader.follows = next((unit for unit in units if unit.side == leader.side and unit.strength), None)
        self.pieces = [each for each in self.pieces if each.strength]
        for n, village in enumerate(self.field.villages[:5]):
            self.holders[n] = next((unit.side for unit in units if unit.strength and unit.at == village), self.holders[n])

    def lines(self, title: str, name: str, turn: int, turns: int) -> list[str]:
        def clock(number: int) -> str:
            minutes = 9 * 60 + 15 * (number - 1)
            return f"1811 4 {1 + minutes // 1440} {minutes // 60 % 24} {minutes % 60}"

        def record(piece: Piece) -> str:
            return f"{piece.path} {piece.facing} 1 {piece.strength} 0 0 0"

        text = ["11", title, f"{clock(turn)} 1 0 {turn} {turns}", "2 9 8 1", "2 8 9 1", "-100 50 250 450", f"{name}.map", f"{name}.oob", f"{name}.pdt",
                "2 2 2 2 0 0 0 0", "0 0 0", " ".join(f"{a} {b}" for a, b in zip(*self.lost)), "2 1 2 1"]
        text += [f"1 {record(each)} {each.at[0]} {each.at[1]}" for each in self.pieces if each.due < turn or each.due == 1]
        if late := [each for each in self.pieces if each.due >= turn and each.due > 1]:
            text += [f"2 {clock(late[0].due)} 100 5 {late[0].at[0]} {late[0].at[1]} {len(late)}", *(f"    {record(each)}" for each in late), "    0"]
        return text + [f"7 {x} {y} {100 if n == 0 else 50} {1 - self.holders[n]}" for n, (x, y) in enumerate(self.field.villages[:5])] + ["0", "An invented battle."]


def write_battle(folder: Path, columns: int = 46, rows: int = 28, divisions: int = 3, turns: int = 12, wear: float = 0.014) -> Path:
    """It has a save for the start of each turn but the first, and one for the close of the last."""
    rng, name, title = random.Random(11), "Valdesueno", "Valdesueño, an invented battle"
    field = Field(columns, rows, rng)
    oob, pieces = muster(field, divisions, rng)
    play = Play(field, pieces, 3, wear, rng)
    files = {f"Maps/{name}.map": field.lines(), f"OOBs/{name}.oob": oob, f"Scenarios/{name}.scn": play.lines(title, name, 1, turns)}
    for turn in range(1, turns + 1):
        play.turn(turn)
        files[f"Saves/turn{turn + 1:02}.btl"] = play.lines(title, name, turn + 1, turns)
    for path, lines in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text("\n".join(lines) + "\n", encoding="utf-8")
    return folder


if __name__ == "__main__":
    write_battle(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
