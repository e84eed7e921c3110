#!/usr/bin/env python3
"""bench.py PROGRAM FOLDER [growth]: writes large logs into FOLDER, and measures adjutant beside mawk and ledger.

With `growth`, it measures only the logs of growth.py. It fails if one of those takes more memory than it may.
"""

import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import growth
from logs import MILLION, SAMPLE, Command, battle, campaign, club_game, journal, runaways, sprawling, written


@dataclass
class Measure:
    seconds: float
    megabytes: float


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


def measure_growth(program: str, folder: Path) -> None:
    jobs = growth.jobs(folder / "growth")
    costs = {name: measure({name: [program, *job.call]}, 3, job.status)[name] for name, job in jobs.items()}
    if over := [name for name, job in jobs.items() if costs[name].megabytes > job.most_megabytes or costs[name].seconds > job.most_seconds]:
        sys.exit("past its bound: " + "; ".join(over))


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
    page = subprocess.run([program, "score", folder / "sprawling" / "ordinary.turns", "--format", "html"], capture_output=True, check=True)
    print(f"the ordinary campaign's page has {len(page.stdout) / MILLION:.1f} MB")
    print(f"ten times the events take {large.seconds / score.seconds:.1f} times as long")
    slowest, largest = max(r.seconds for r in refusals), max(r.megabytes for r in refusals)
    print(f"runaway input is refused within {slowest:.1f} s and {largest:.0f} MB")


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[3:] not in ([], ["growth"]):
        sys.exit(__doc__)
    if not sys.argv[3:]:
        main(sys.argv[1], Path(sys.argv[2]))
    measure_growth(sys.argv[1], Path(sys.argv[2]))
