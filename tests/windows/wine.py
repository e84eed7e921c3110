"""Runs the Windows program under Wine, in a prefix of its own, and the Linux program to compare it with."""

import contextlib
import os
import pty
import re
import select
import shutil
import subprocess
import tempfile
import termios
import time
import unittest
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build/adjutant.exe"
LINUX_PROGRAM = ROOT / "build/adjutant"
BYSTANDER = ROOT / "build-windows/bystander.exe"
PREFIX = ROOT / "build-windows/wine"
DRIVE = PREFIX / "drive_c"
INSTALLED = DRIVE / "bin/adjutant.exe"
SECONDS = 60
# With no Mono or Gecko to fetch, Wine has no use for a network. With no display or home, it leaves the desktop alone.
ENVIRONMENT = {"PATH": os.environ["PATH"], "HOME": str(PREFIX), "LC_ALL": "C.UTF-8", "TERM": "xterm",
               "WINEPREFIX": str(PREFIX), "WINEDEBUG": "-all", "WINEPATH": "C:\\bin",
               "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}
LOG = 'rules cwol\nplayer Ames of union\nplayer Bell of confederate\nturn 1\n'

Ran = subprocess.CompletedProcess[bytes]


@contextlib.contextmanager
def running() -> Iterator[None]:
    """Wine's services outlast a program, and would hold on to its pipes, so they are started first."""
    PREFIX.mkdir(parents=True, exist_ok=True)
    subprocess.run(["wineserver", "--persistent"], env=ENVIRONMENT, check=True)
    try:
        subprocess.run(["wine", "wineboot", "--init"], env=ENVIRONMENT, stdin=subprocess.DEVNULL,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=SECONDS, check=True)
        # Alone in its folder, so that it finds no DLL beside it.
        INSTALLED.parent.mkdir(exist_ok=True)
        shutil.copy(PROGRAM, INSTALLED)
        yield
    finally:
        subprocess.run(["wineserver", "--kill"], env=ENVIRONMENT, check=False)


def windows_name(path: Path) -> str:
    return "C:\\" + "\\".join(path.relative_to(DRIVE).parts)


class Console:
    """A program in a console that was opened for it."""

    def __init__(self, folder: Path, *command: str) -> None:
        self.terminal, far_end = pty.openpty()
        termios.tcsetwinsize(far_end, (200, 150))
        settings = termios.tcgetattr(far_end)
        settings[6][termios.VSUSP] = b"\0"  # Ctrl-Z is for the program.
        termios.tcsetattr(far_end, termios.TCSANOW, settings)
        self.process = subprocess.Popen(["setsid", "--ctty", "wine", *command], cwd=folder, env=ENVIRONMENT,
                                        stdin=far_end, stdout=far_end, stderr=far_end)
        os.close(far_end)
        self.shown = b""

    def text(self) -> str:
        """Wine draws a space by moving the cursor."""
        spaced = re.sub(r"\x1b\[(\d*)C", lambda move: " " * int(move[1] or 1), self.shown.decode(errors="replace"))
        return re.sub(r"\x1b\[[?\d;]*[A-Za-z]", "", spaced)

    def wait_for(self, words: str) -> None:
        deadline = time.monotonic() + SECONDS
        while words not in self.text():
            try:
                if not select.select([self.terminal], [], [], max(deadline - time.monotonic(), 0))[0]:
                    raise TimeoutError
                self.shown += os.read(self.terminal, 65536)
            except OSError as error:
                raise AssertionError(f"{words!r} is not among {self.shown!r}") from error

    def type(self, keys: str) -> None:
        """Only once Wine has taken over the terminal, which would otherwise change the keys."""
        deadline = time.monotonic() + SECONDS
        while termios.tcgetattr(self.terminal)[3] & termios.ICANON and time.monotonic() < deadline:
            time.sleep(0.01)
        os.write(self.terminal, keys.encode())

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)


class Case(unittest.TestCase):
    """Each check has an empty folder on drive C."""

    maxDiff = None

    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="check-", dir=DRIVE))
        self.addCleanup(shutil.rmtree, self.folder)

    def write(self, name: str, content: str | bytes = LOG) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def names(self, folder: str = "") -> list[str]:
        return sorted(path.name for path in (self.folder / folder).iterdir())

    def start(self, *arguments: str, program: Path = INSTALLED) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(["wine", str(program), *arguments], cwd=self.folder, env=ENVIRONMENT,
                                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    def finish(self, process: "subprocess.Popen[bytes]", given: bytes = b"") -> Ran:
        self.addCleanup(process.kill)
        output, errors = process.communicate(given, timeout=SECONDS)
        return subprocess.CompletedProcess(process.args, process.returncode, output, errors)

    def windows(self, *arguments: str, given: bytes = b"") -> Ran:
        return self.finish(self.start(*arguments), given)

    def linux(self, *arguments: str, given: bytes = b"") -> Ran:
        return subprocess.run([LINUX_PROGRAM, *arguments], cwd=self.folder, input=given, capture_output=True, check=False)

    def cmd(self, line: str) -> Ran:
        """The line is passed in a variable, since Wine would put quotes of its own into an argument."""
        return subprocess.run(["wine", BYSTANDER, "cmd", "LINE"], cwd=self.folder, env=ENVIRONMENT | {"LINE": line},
                              input=b"", capture_output=True, timeout=SECONDS, check=False)

    def console(self, *command: str) -> Console:
        console = Console(self.folder, *command)
        self.addCleanup(console.close)
        return console

    def bystander(self, *arguments: str) -> "subprocess.Popen[bytes]":
        """It carries on until it is given to `finish`."""
        process = self.start(*arguments, program=BYSTANDER)
        self.addCleanup(lambda: process.returncode is None and self.finish(process))
        assert process.stdout is not None
        self.assertEqual(process.stdout.readline().strip(), b"ready")
        return process

    def succeeds(self, ran: Ran) -> str:
        self.assertEqual(ran.returncode, 0, ran.stderr.decode() + ran.stdout.decode())
        return ran.stdout.decode()

    def refuses(self, ran: Ran, words: str) -> None:
        self.assertIn(words, ran.stderr.decode())
        self.assertEqual(ran.returncode, 2)

    def agrees(self, *arguments: str, given: bytes = b"") -> Ran:
        """Both programs give the same bytes and status."""
        ours, theirs = self.windows(*arguments, given=given), self.linux(*arguments, given=given)
        self.assertEqual((ours.stdout.decode(), ours.returncode), (theirs.stdout.decode(), theirs.returncode))
        return ours
