#!/usr/bin/env python3
"""check_dist.py FOLDER: unpacks the Windows zip and the .deb outside the checkout, and uses the program in each."""

import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "windows"))
import wine


def expect(holds: bool, what: str) -> None:
    if not holds:
        sys.exit(f"dist: {what}")


def expect_score(command: list[str], folder: Path, environment: dict[str, str] | None = None) -> None:
    ran = subprocess.run([*command, "score", "samples/antietam.turns"], cwd=folder, env=environment, capture_output=True,
                         timeout=60, check=False)
    expect(b"8.80 to each union player" in ran.stdout, f"{command[-1]} does not score a sample: {ran.stderr!r}")
    print(f"dist: {Path(command[-1]).name} scores a sample")


def main(dist: Path, elsewhere: Path) -> None:
    zipfile.ZipFile(dist / "adjutant-windows.zip").extractall(elsewhere)
    unzipped = elsewhere / "adjutant"
    notices = (unzipped / "NOTICES.txt").read_text(encoding="utf-8")
    for library in ("Boost", "fmt", "utf8proc", "libmd", "minizip", "zlib", "pugixml", "mingw-w64-common", "preact"):
        expect(f"==== {library} ====" in notices, f"the zip has no notice for {library}")
    manual = (unzipped / "manual.html").read_text(encoding="utf-8")
    expect("Your first game" in manual and "data:image/png" in manual, "the zip's manual lacks a page or its pictures")
    with wine.running():
        expect_score(["wine", str(unzipped / "adjutant.exe")], unzipped, wine.ENVIRONMENT)

    subprocess.run(["dpkg-deb", "--extract", next(dist.glob("adjutant_*.deb")), elsewhere], check=True)
    expect_score([str(elsewhere / "usr/bin/adjutant")], elsewhere / "usr/share/adjutant")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
