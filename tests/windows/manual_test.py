"""What docs/windows.md promises: its examples, as they stand there, and its limit on a path."""

import re
import shutil
import subprocess

from wine import DRIVE, ENVIRONMENT, INSTALLED, LOG, ROOT, SECONDS, Case, windows_name

PAGE = (ROOT / "docs/windows.md").read_text(encoding="utf-8")


class Examples(Case):
    def test_each_works_in_cmd(self) -> None:
        games = DRIVE / "My games"
        games.mkdir(exist_ok=True)
        self.addCleanup(shutil.rmtree, games)
        shutil.copy(ROOT / "samples/ligny.turns", games / "Ligny.turns")
        for block in re.findall(r"^```bat\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL):
            for line in block.splitlines():
                with self.subTest(line):
                    self.succeeds(self.cmd(line))
        self.assertRegex((self.folder / "ligny.turns").read_text(), r'\nturn 5\n *note "The Guard goes in"\n$')
        self.assertIn("Major victory for french", (self.folder / "ligny.html").read_text())

    def test_doubled_quotes_keep_a_statement_whole(self) -> None:
        log = self.write("a.turns")
        self.succeeds(self.cmd('adjutant add a.turns "player ""Jo Marsh"" ""Lord & Master"" of union" "turn 2"'))
        self.assertRegex(log.read_text(), r'player "Jo Marsh" "Lord & Master" of union\nturn 2\n$')


class LongPaths(Case):
    LIMIT = int(re.findall(r"A path may have (\d+) characters", PAGE)[0])

    def deep(self, name: str) -> str:
        """A folder in which that name reaches the limit."""
        return "d" * (self.LIMIT - len(windows_name(self.folder / "d" / name)) + 1)

    def works_on_windows(self, *arguments: str) -> None:
        """Wine takes a path of any length, so this reads its trace for one that Windows would not take."""
        ran = subprocess.run(["wine", INSTALLED, *arguments], cwd=self.folder, capture_output=True, timeout=SECONDS,
                             env=ENVIRONMENT | {"WINEDEBUG": "-all,+file"}, check=False)
        self.assertEqual(ran.returncode, 0, re.sub(r"(?m)^\w+:trace:.*\n", "", ran.stderr.decode()))
        traced = re.findall(r'RtlDosPathNameToNtPathName_U_WithStatus \(L"(.*?)"', ran.stderr.decode())
        paths = [path.replace("\\\\", "\\") for path in traced]
        self.assertTrue(any(len(path) > self.LIMIT for path in paths), "the trace should show a lock or a draft")
        self.assertEqual([path for path in paths if len(path) > self.LIMIT and not path.startswith("\\\\?\\")], [])

    def test_a_log_or_report_at_the_limit(self) -> None:
        folder = self.deep("a.turns")
        log = self.write(f"{folder}/a.turns")
        self.assertEqual(len(windows_name(log)), self.LIMIT)
        self.works_on_windows("add", windows_name(log), "turn 2")
        self.works_on_windows("seal", windows_name(log))
        for _ in range(2):
            self.works_on_windows("score", windows_name(log), "-o", windows_name(log.with_name("ab.html")))
        self.assertTrue(log.read_text().startswith(LOG + "turn 2\n"))
        self.assertEqual(self.names(folder), ["a.turns", "ab.html"])

    def test_a_publication_at_the_limit(self) -> None:
        self.write("a.turns")
        folder = self.deep("w/sides/confederate.html")
        (self.folder / folder).mkdir()
        for _ in range(2):
            self.works_on_windows("publish", "a.turns", "-o", windows_name(self.folder / folder / "w"))
        self.assertEqual((self.names(folder), self.names(f"{folder}/w/sides")), (["w"], ["confederate.html", "union.html"]))

    def test_a_name_with_no_room_for_the_locks_ending(self) -> None:
        log = DRIVE / ("n" * 249 + ".turns")
        log.write_text(LOG)
        self.addCleanup(log.unlink)
        self.succeeds(self.windows("add", windows_name(log), "turn 2"))
        self.assertEqual(log.read_text(), LOG + "turn 2\n")
