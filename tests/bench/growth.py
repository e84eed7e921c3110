"""Logs of about ten times the usual size, whose cost must follow the job."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from battles import write_battle
from logs import Command, written

SIDES = (("union", "US", "republican", "OH"), ("confederate", "CS", "nationalist", "TN"))


@dataclass
class Job:
    call: Command
    status: int = 0
    most_megabytes: float = float("inf")
    most_seconds: float = float("inf")


def staffed_campaign(players: int, units: int, weeks: int, battles: int) -> Iterator[str]:
    """Every brigade has its chain of command. Each week has that many battles of three against three, and ten times the moves."""
    rng = random.Random(1)
    yield "rules cwol\n"
    for side, code, party, state in SIDES:
        yield from (f"player {code}-{n} of {side} party {party} rank general\n" for n in range(players // 2))
        yield f"appoint {code}-0 president\nappoint {code}-1 secwar\nappoint {code}-2 governor {state}\nunit {code}1AQ co {code}-3\n"
        yield from (f"unit {code}{n}CQ co {code}-{n} aq {code}1AQ\n" for n in range(units // 40 + 1))
        for n in range(units // 2):
            yield f"unit {code}{n}IN men 50,000 state {state} co {code}-{n % (players // 2)} cq {code}{n // 20}CQ\n"
    for week in range(1, weeks + 1):
        yield f"turn {week}\n"
        for _ in range(battles * 10):
            yield f"move {rng.choice(SIDES)[1]}{rng.randrange(units // 2)}IN to S{rng.randrange(900)}\n"
        for _ in range(battles):
            north, south = (", ".join(f"{code}{n}IN loss {rng.randint(1, 400)}" for n in rng.sample(range(units // 2), 3))
                            for code in ("US", "CS"))
            yield f"battle {north} vs {south} winner {rng.choice(SIDES)[0]}\n"


def positions(units: int) -> Iterator[str]:
    """A sheet that moves every brigade of such a campaign."""
    yield "Unit\tSquare\n"
    yield from (f"{code}{n}IN\tT{n % 900}\n" for _, code, _, _ in SIDES for n in range(units // 2))


def loose_battle(units: int, turns: int, shots: int) -> Iterator[str]:
    """Every shot is told as a sentence, for `fix` to mend."""
    rng = random.Random(1)
    yield "rules nhwc\n"
    for side in ("french", "allied"):
        yield f"side {side}\n"
        yield from (f"unit {side[0]}{n} infantry battalion men 9,000\n" for n in range(units // 2))
    for turn in range(1, turns + 1):
        yield f"turn {turn}\n"
        for _ in range(shots):
            yield f"f{rng.randrange(units // 2)} fires at a{rng.randrange(units // 2)}, {rng.randint(1, 30)} men\n"


def season(games: int, members: int) -> Iterator[str]:
    """A club's sheet of results."""
    rng = random.Random(1)
    results = ["Draw", *(f"{side} {size} victory" for side in ("Union", "Confederate") for size in ("major", "minor"))]
    names = ["".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=9)).title() for _ in range(members)]
    yield "Date,Scenario,Union,Confederate,Turns,Result\n"
    for n in range(games):
        north, south = rng.choice(names[::2]), rng.choice(names[1::2])
        yield f"2026-{rng.randint(1, 12):02}-{rng.randint(1, 28):02},Battle {n % 90},{north},{south},{rng.randint(8, 160)},{rng.choice(results)}\n"


def doubling_chain(folder: Path, files: int, comment: str = "") -> Path:
    """Each file includes the next twice."""
    for n in range(1, files):
        written(folder / f"{n}.turns", lambda: [f'include "{n + 1}.turns"{comment}\n' * 2])
    written(folder / f"{files}.turns", lambda: ['note "x"\n'])
    return written(folder / "main.turns", lambda: ['rules cwol\nturn 1\ninclude "1.turns"\n'])


def jobs(folder: Path) -> dict[str, Job]:
    wide = written(folder / "wide.turns", lambda: staffed_campaign(1_500, 15_000, 30, 300))
    usual = written(folder / "usual.turns", lambda: staffed_campaign(150, 1_500, 30, 30))
    few = written(folder / "usual.tsv", lambda: positions(1_500))
    many = written(folder / "wide.tsv", lambda: positions(15_000))
    long = written(folder / "long.turns", lambda: staffed_campaign(150, 1_500, 300, 30))
    loose = written(folder / "loose.turns", lambda: loose_battle(300, 40, 150))
    battle, longer = (write_battle(folder / f"saves-{turns}", 209, 101, 22, turns, 0.18 / turns) for turns in (44, 440))
    results = written(folder / "results.csv", lambda: season(5_000, 300))
    return {
        "standings, 5,000 rows as a page with 300 records": Job(["standings", results, "--rules", "acwgc", "--format", "html"], most_seconds=2),
        "import, 44 saves of 340 units and leaders": Job(["import", battle / "Saves"], most_megabytes=128, most_seconds=1),
        "import, 440 saves of them": Job(["import", longer / "Saves"], most_megabytes=1280, most_seconds=10),
        "explain, the wide campaign": Job(["explain", wide], most_megabytes=512),
        "explain as JSON, the wide campaign": Job(["explain", wide, "--format", "json"], most_megabytes=512),
        "score as HTML, the wide campaign": Job(["score", wide, "--format", "html"], most_megabytes=256),
        "score as HTML, the long campaign": Job(["score", long, "--format", "html"], most_megabytes=256),
        "import --into, 1,500 positions": Job(["import", few, "--into", usual]),
        "import --into, 15,000 positions in the wide campaign": Job(["import", many, "--into", wide], most_megabytes=256),
        "fix, 6,000 loose lines": Job(["fix", loose]),
        "score, 26 files that each include the next twice": Job(["score", doubling_chain(folder / "chain", 26)]),
        "score, the same marked `# checked`, and so refused": Job(["score", doubling_chain(folder / "checked", 26, "  # checked")], 2),
    }
