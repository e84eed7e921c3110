"""The logs that the benchmark measures."""

import random
from collections.abc import Callable, Iterable, Iterator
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


def ordinary_campaign() -> Iterator[str]:
    """150 players, 300 brigades, 50 turns and 1,000 battles."""
    rng = random.Random(1)
    yield "rules cwol\n"
    for side, code, party in (("union", "US", "republican"), ("confederate", "CS", "nationalist")):
        yield from (f"player {code}-{n} of {side} party {party} rank general\n" for n in range(75))
        yield f"appoint {code}-0 president\nappoint {code}-1 secwar\n"
        yield from (f"unit {code}{n}IN men 90,000 co {code}-{n % 75}\n" for n in range(150))
    for turn in range(1, 51):
        yield f"turn {turn}\n"
        for _ in range(20):
            one, other = (", ".join(f"{code}{n}IN loss {rng.randrange(1, 500)}" for n in rng.sample(range(150), rng.randint(1, 4)))
                          for code in ("US", "CS"))
            yield f"battle {one} vs {other} winner {rng.choice(['union', 'confederate'])}\n"


def journal(transactions: int) -> Iterator[str]:
    rng = random.Random(3)
    for _ in range(transactions):
        yield f"2000/01/01 fire\n  lost:a{rng.randrange(500)}  {rng.randint(1, 40)}\n  hit:f{rng.randrange(500)}\n\n"


def club_game(number: int) -> Iterator[str]:
    """The Ligny sample, as another game."""
    yield SAMPLE.read_text(encoding="utf-8").replace("id sample-ligny", f"id game-{number}")


def written(path: Path, lines: Callable[[], Iterable[str]]) -> Path:
    if not path.exists() or path.stat().st_mtime < Path(lines.__code__.co_filename).stat().st_mtime:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft")
        with draft.open("w", encoding="utf-8") as file:
            file.writelines(lines())
        draft.replace(path)
    return path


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
        written(folder / f"level{level}", lambda: [f'include "level{level + 1}"  # checked\n' * 2])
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
    brigades = ",".join(f"US{n}IN" for n in range(1, 6_001))
    crowd = "rules cwol\ncity C level 1 at sq held union\nunit CS1IN at sq\n" + each("unit US{}IN at sq", 4_000)
    cities = "rules cwol\nunit US1IN\n" + each("city Town{} level 1", 2_000)
    for n in range(1, 2_001):
        written(folder / "parts" / f"turn{n}.turns", lambda: [f"turn {n}\n"])
    html, text = ["--format", "html"], ["--format", "text"]
    logs: dict[str, tuple[list[str], str]] = {
        "ordinary.turns": (["score", *html], "".join(ordinary_campaign())),
        "1,500 players and a mistyped turn": (["explain", *html], players + leap),
        "10,000 fronts and a mistyped turn": (["score", *html], armies + road + leap),
        "10,000 fronts for 500 turns": (["score", *html], armies + each("turn {}", 500)),
        "25,000 ministers": (["status", *html], "rules cwol\nside union\n" + each("player p{0}\nappoint p{0} cabinet", 25_000)),
        "1,000 roads and a mistyped turn": (["score", *text], "rules nhwc\nside a\nside b\n" + each("loc L{0} of a at ({0},5)", 1_000) + leap),
        "a battle of 6,000 brigades": (["explain", *text], "rules cwol\nplayer A of union\nunit CS1IN men 9000\n" + each(
            "unit US{}IN co A", 6_000) + f"turn 1\nbattle {brigades} vs CS1IN loss 500 winner union\n"),
        "200 city changes with 4,000 units in the square": (
            ["score", *text], crowd + each("turn {}\ntake C by confederate\ntake C by union", 100)),
        "2,000 new squares beside 2,000 cities": (["score", *text], cities + "turn 1\n" + each("move US1IN to Field{}", 2_000)),
        "2,000 includes in the wrong letter case": (["score", *text], "rules cwol\n" + each('include "PARTS/TURN{}.turns"', 2_000)),
    }
    return {name: [*words, written(folder / name, lambda: [log])] for name, (words, log) in logs.items()}
