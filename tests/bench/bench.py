#!/usr/bin/env python3
"""bench.py PROGRAM FOLDER: writes large logs into FOLDER, and measures adjutant beside mawk and ledger."""

import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

MILLION = 1_000_000
EVENTS_A_TURN = 1_000
SAMPLE = Path(__file__).resolve().parents[2] / "samples" / "ligny.turns"

Command = list[str | Path]


def battle(events: int) -> Iterator[str]:
    """1,000 units: 80% fire, 10% melee and 10% move."""
    rng = random.Random(1)
    sides = [[f"{letter}{n}" for n in range(500)] for letter in "fa"]
    yield 'game "Benchmark"\nrules nhwc\n'
    for side, units in zip(("french", "allied"), sides):
        yield f"side {side}\n"
        yield from (f"unit {unit} infantry battalion men 1000000\n" for unit in units)
    for event in range(events):
        if event % EVENTS_A_TURN == 0:
            yield f"turn {event // EVENTS_A_TURN + 1}\n"
        side = rng.getrandbits(1)
        a, b, kind = rng.choice(sides[side]), rng.choice(sides[1 - side]), rng.random()
        if kind < 0.8:
            yield f"fire {a} at {b} loss {rng.randint(1, 40)}\n"
        elif kind < 0.9:
            yield f"melee {a} loss {rng.randint(1, 40)} vs {b} loss {rng.randint(1, 40)} winner {a}\n"
        else:
            yield f"move {a} to ({rng.randrange(100)},{rng.randrange(100)})\n"


def campaign(events: int, units: int = 1_000, moving: int = 1_000) -> Iterator[str]:
    """500 players and 100 cities: 70% battles, 20% moves and 10% cities taken, among the first `moving` units."""
    rng = random.Random(2)
    sides = (("union", "US", "republican", "NY"), ("confederate", "CS", "nationalist", "VA"))
    yield "rules cwol\n"
    for side, code, party, state in sides:
        yield from (f"player {code}p{n} of {side} party {party} rank general\n" for n in range(250))
        offices = ("president", "secwar", f"governor {state}", f"congressman {state}")
        yield from (f"appoint {code}p{n} {office}\n" for n, office in enumerate(offices))
        yield f"unit {code}1AQ co {code}p4\n"
        yield from (f"unit {code}{n}CQ co {code}p{5 + n} aq {code}1AQ\n" for n in range(20))
        for n in range(units // 2):
            yield f"unit {code}{n}IN men 1000000 state {state} co {code}p{25 + n % 225} cq {code}{n % 20}CQ\n"
    holders = [n % 2 for n in range(100)]
    yield from (f"city c{n} level 2 held {sides[holder][0]}\n" for n, holder in enumerate(holders))
    for event in range(events):
        if event % EVENTS_A_TURN == 0:
            yield f"turn {event // EVENTS_A_TURN + 1}\n"
        a, b, city, kind = rng.randrange(moving // 2), rng.randrange(moving // 2), rng.randrange(100), rng.random()
        if kind < 0.7:
            winner = rng.choice(sides)[0]
            yield f"battle US{a}IN loss {rng.randint(1, 40)} vs CS{b}IN loss {rng.randint(1, 40)} winner {winner}\n"
        elif kind < 0.9:
            yield f"move {rng.choice(sides)[1]}{a}IN to c{city}\n"
        else:
            holders[city] = 1 - holders[city]
            yield f"take c{city} by {sides[holders[city]][0]}\n"


def journal(transactions: int) -> Iterator[str]:
    rng = random.Random(3)
    for _ in range(transactions):
        yield f"2000/01/01 fire\n  lost:a{rng.randrange(500)}  {rng.randint(1, 40)}\n  hit:f{rng.randrange(500)}\n\n"


def club_game(number: int) -> Iterator[str]:
    """The Ligny sample, as another game."""
    yield SAMPLE.read_text(encoding="utf-8").replace("id sample-ligny", f"id game-{number}")


def written(path: Path, lines: Callable[[], Iterable[str]]) -> Path:
    if not path.exists() or path.stat().st_mtime < Path(__file__).stat().st_mtime:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft")
        with draft.open("w", encoding="utf-8") as file:
            file.writelines(lines())
        draft.replace(path)
    return path


@dataclass
class Measure:
    seconds: float
    megabytes: float


def runaways(folder: Path) -> dict[str, Command]:
    """The arguments of calls that must each end in an error, quickly."""
    header = "rules nhwc\nside a\nunit u battery\nside b\nturn 1\n"
    scenario = SAMPLE.parents[1] / "tests" / "fixtures" / "Scenarios" / "ford.scn"
    texts: dict[str, Callable[[], Iterable[str]]] = {
        "a 100 MB line": lambda: ("x" * MILLION for _ in range(100)),
        "a statement that never ends": lambda: [header, "withdraw u,\n", "u,\n" * (10 * MILLION)],
        "a million unknown statements": lambda: [header, "fier u\n" * MILLION],
        "a million bad numbers": lambda: [header, "casualties u loss 1.000\n" * MILLION],
        "a million unknown names": lambda: [header, *(f"withdraw v{n}\n" for n in range(MILLION))],
        "a million and one names": lambda: [header, *(f"unit v{n} battery of a\n" for n in range(MILLION))],
    }
    calls: dict[str, Command] = {name: ["score", written(folder / name, text)] for name, text in texts.items()}
    for level in range(30):
        written(folder / f"level{level}", lambda: [f'include "level{level + 1}"\n' * 2])
    written(folder / "level30", lambda: ['note "x"\n' * 1000])
    calls["includes that double"] = ["score", written(folder / "doubling", lambda: [header, 'include "level0"'])]
    noise = folder / "noise"
    noise.write_bytes(random.Random(4).randbytes(10 * MILLION))
    calls["random bytes"] = ["score", noise]
    calls["a 100 MB line, as a scenario"] = ["import", folder / "a 100 MB line"]
    endless = written(folder / "endless.oob", lambda: ["2\n", "French S 300 1 Wagon\n" * MILLION])
    calls["an order of battle of a million lines"] = ["import", scenario, "--oob", endless]
    return calls


def sprawling(folder: Path) -> dict[str, Command]:
    """The arguments of calls on small, sound logs that multiply players, armies, places or turns."""
    def each(line: str, count: int) -> str:
        return "".join(line.format(n) + "\n" for n in range(1, count + 1))

    players = "rules cwol\n" + each("player p{} of union party republican", 1_500)
    armies = "rules nhwc\nside a\n" + each("army a{} men 1000", 100) + "side b\n" + each("army b{} men 1000", 100)
    road = "loc road of b1 at " + " and ".join(f"({n},1)" for n in range(300)) + "\n"
    leap = "turn 1\nturn 100000\n"
    logs = {
        "1,500 players and a mistyped turn": ("explain", players + leap),
        "10,000 fronts and a mistyped turn": ("score", armies + road + leap),
        "10,000 fronts for 500 turns": ("score", armies + each("turn {}", 500)),
        "25,000 ministers": ("status", "rules cwol\nside union\n" + each("player p{0}\nappoint p{0} cabinet", 25_000)),
    }
    return {name: [command, written(folder / name, lambda: [text]), "--format", "html"]
            for name, (command, text) in logs.items()}


def run(command: Command, status: int) -> bytes:
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False)
    if done.returncode != status and not (done.returncode == 1 and "diff" in command):
        sys.exit(f"{command} failed: {done.stderr.decode()[:500]}")
    return done.stderr


def measure(commands: dict[str, Command], rounds: int, status: int = 0) -> dict[str, Measure]:
    """The median of interleaved runs, so that a busy moment falls on all alike."""
    timed: Command = ["/usr/bin/time", "-f", "%M"]
    peaks = {name: int(run(timed + command, status).split()[-1]) for name, command in commands.items()}
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            start = time.perf_counter()
            run(command, status)
            times[name].append(time.perf_counter() - start)
    results = {name: Measure(statistics.median(times[name]), peaks[name] * 1024 / MILLION) for name in commands}
    for name, result in results.items():
        print(f"{name:<52}{result.seconds:9.4f} s{result.megabytes:8.1f} MB", flush=True)
    return results


def main(program: str, folder: Path) -> None:
    logs = {n: written(folder / f"battle-{n}.turns", lambda: battle(n)) for n in (MILLION // 10, MILLION, 10 * MILLION)}
    changed = written(folder / "changed.turns", lambda: (
        line + "fire f1 at a1 loss 1\n" if line == "turn 500\n" else line for line in battle(MILLION)))
    war = written(folder / "campaign.turns", lambda: campaign(MILLION))
    crowded = written(folder / "crowded.turns", lambda: campaign(MILLION, units=100_000))
    books = written(folder / "ledger.dat", lambda: journal(MILLION // 10))
    for number in range(1_000):
        written(folder / "club" / f"{number}.turns", lambda: club_game(number))

    print(f"{'median wall time, on ' + str(os.cpu_count()) + ' cores':<52}{'time':>11}{'peak':>11}")
    score, mawk = measure({
        "score, 1,000,000 events": [program, "score", logs[MILLION]],
        "mawk, the same file": ["mawk", "/^fire/ { lost[$4] += $6 }", logs[MILLION]]}, 15).values()
    small, large, ledger = measure({
        "score, 100,000 events": [program, "score", logs[MILLION // 10]],
        "score, 10,000,000 events": [program, "score", logs[10 * MILLION]],
        "ledger balance, 100,000 transactions": ["ledger", "-f", books, "balance"]}, 3).values()
    measure({
        "explain french, 1,000,000 events": [program, "explain", logs[MILLION], "french"],
        "explain one unit, 1,000,000 events": [program, "explain", logs[MILLION], "f7"],
        "diff, 1,000,000 events, one line inserted": [program, "diff", logs[MILLION], changed],
        "score, campaign of 1,000,000 events": [program, "score", war],
        "score, the same with 99,000 idle units": [program, "score", crowded],
        "explain one player, that campaign": [program, "explain", war, "USp30"],
        "diff, that campaign with itself": [program, "diff", war, war],
        "standings, 1,000 copies of the Ligny sample": [program, "standings", folder / "club"]}, 3).values()
    measure({"score, the Ligny sample, as a new process": [program, "score", SAMPLE]}, 50).values()
    measure({name: [program, *call] for name, call in sprawling(folder / "sprawling").items()}, 1)
    refusals = measure({name: [program, *call] for name, call in runaways(folder / "runaway").items()}, 1, 2).values()

    print()
    print(f"score takes {score.seconds / mawk.seconds:.2f} times as long as mawk")
    print(f"it reads {10 * ledger.seconds / score.seconds:.0f} events for each transaction that ledger does")
    print(f"its peak memory is {max(small.megabytes, score.megabytes, large.megabytes):.1f} MB")
    print(f"ten times the events take {large.seconds / score.seconds:.1f} times as long")
    slowest, largest = max(r.seconds for r in refusals), max(r.megabytes for r in refusals)
    print(f"runaway input is refused within {slowest:.1f} s and {largest:.0f} MB")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]))
