"""The umpire's week: `add --to`, `seal` and `publish`."""

import re
from pathlib import Path

from wine import LOG, Case, windows_name

IN_USE = "another program has it open"
WAR = LOG + 'include "Tours passés\\*.turns"\n'


def contents(folder: Path) -> dict[str, bytes]:
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Parts(Case):
    def test_adds_to_a_new_part_at_once_all_land(self) -> None:
        log = self.write("Война.turns", WAR)
        self.write("Tours passés/2.turns", "turn 2\n")
        adds = [self.start("add", log.name, "--to", "Tours passés\\3 é.turns", f'note "number {n}"') for n in range(6)]
        for add in adds:
            self.succeeds(self.finish(add))
        part = (self.folder / "Tours passés/3 é.turns").read_text()
        self.assertEqual(sorted(re.findall(r"number (\d)", part)), list("012345"))
        self.assertEqual((log.read_text(), self.names("Tours passés")), (WAR, ["2.turns", "3 é.turns"]))

    def test_the_log_itself_may_be_named_in_other_letters(self) -> None:
        log = self.write("Война.turns")
        self.succeeds(self.windows("add", log.name, "--to", windows_name(log).upper(), "turn 2"))
        self.assertEqual(log.read_text(), LOG + "turn 2\n")


class Seals(Case):
    def test_each_system_upholds_the_others_and_sees_a_change(self) -> None:
        for sealer, reader in ((self.windows, self.linux), (self.linux, self.windows)):
            with self.subTest(sealer.__name__):
                log = self.write("Война.turns", LOG + 'player Лев of union\nturn 2\n')
                self.succeeds(sealer("seal", log.name))
                self.assertIn("\nseal ", log.read_text().replace("  ", ""))
                self.succeeds(reader("audit", log.name))
                log.write_text(log.read_text().replace("Лев of union", "Лев of confederate"))
                self.assertEqual(reader("audit", log.name).returncode, 1)

    def test_no_two_have_the_same_secret(self) -> None:
        logs = [self.write("a.turns"), self.write("b.turns")]
        for log in logs:
            self.succeeds(self.windows("seal", log.name))
        self.assertNotEqual(logs[0].read_text(), logs[1].read_text())

    def test_a_log_that_is_open_is_left(self) -> None:
        log = self.write("a.turns")
        self.bystander("hold", "a.turns", "r")
        self.refuses(self.windows("seal", "a.turns"), IN_USE)
        self.assertEqual((log.read_text(), self.names()), (LOG, ["a.turns"]))


class Publishing(Case):
    def test_it_writes_and_rewrites_what_linux_does(self) -> None:
        week = self.folder / "Semaine 1 Лев"
        for turn, name in ((2, week.name), (3, windows_name(week) + "\\")):
            self.write("a.turns", LOG + f"player Émile of union\nturn {turn}\n")
            self.succeeds(self.windows("publish", "*.turns", "-o", name))
            self.succeeds(self.linux("publish", "a.turns", "-o", "linux"))
            self.assertTrue(contents(week))
            self.assertEqual(contents(week), contents(self.folder / "linux"))
        self.assertEqual(self.names(), [week.name, "a.turns", "linux"])

    def test_it_never_replaces_other_files(self) -> None:
        self.write("a.turns")
        self.write("Games/b.turns")
        before = contents(self.folder)
        for name in ("GAMES", "Games.", "\\\\?\\" + windows_name(self.folder / "Games"), ".", "A.TURNS"):
            with self.subTest(name):
                self.refuses(self.windows("publish", "a.turns", "-o", name), "write-failed")
        self.assertEqual((contents(self.folder), self.names()), (before, ["Games", "a.turns"]))

    def test_a_folder_that_is_open_is_left(self) -> None:
        self.write("a.turns")
        self.succeeds(self.windows("publish", "a.turns", "-o", "week"))
        self.write("a.turns", LOG + "turn 2\n")
        before = contents(self.folder)
        # As a prompt holds its current folder. Wine would rename a folder with a file open in it, so that is held outright.
        for held, sharing in (("week", "rw"), ("week\\public.html", "-")):
            other = self.bystander("hold", held, sharing)
            self.refuses(self.windows("publish", "a.turns", "-o", "week"), IN_USE)
            self.finish(other)
            self.assertEqual((contents(self.folder), self.names()), (before, ["a.turns", "week"]))
