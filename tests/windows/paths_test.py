"""Names of files: any script, Windows' ways of writing them, and wildcards."""

import json

from wine import LOG, PREFIX, Case, windows_name

AWKWARD = "Côte d'Or 1815/Бородино 会戦 𠮷"


class Paths(Case):
    def share(self, server: str) -> str:
        """Wine looks for a server's files in a folder, and never on a network."""
        link = PREFIX / "dosdevices/unc" / server
        link.parent.mkdir(exist_ok=True)
        link.unlink(missing_ok=True)
        (self.folder / server).mkdir()
        link.symlink_to(self.folder / server)
        self.addCleanup(link.unlink)
        return f"\\\\{server}\\games"

    def test_any_script_and_any_way_of_writing_a_path(self) -> None:
        log = self.write(f"{AWKWARD}/été Ω.turns")
        relative = f"{AWKWARD}/été Ω.turns"
        full = windows_name(log)
        for number, path in enumerate((relative, relative.replace("/", "\\"), full, full.replace("\\", "/"), full[2:],
                                       "C:" + relative, full.upper()), 2):
            with self.subTest(path):
                self.succeeds(self.windows("add", path, f"turn {number}"))
                self.succeeds(self.windows("score", path, "-o", f"{path[:-6]} №{number}.json"))
                self.assertIn(f"turn {number}\n", log.read_text())
                report, = log.parent.glob(f"* №{number}.json")
                self.assertIn("Ames", json.loads(report.read_bytes())["cwol"]["scores"])
        self.assertEqual([name for name in self.names(AWKWARD) if not name.endswith(".json")], [log.name])

    def test_a_message_gives_the_name_as_typed(self) -> None:
        self.refuses(self.windows("score", "D:\\Лев 𠮷.turns"), "cannot read D:\\Лев 𠮷.turns: there is no such file")
        self.write("folder/a.turns")
        self.refuses(self.windows("score", "folder"), "it is a folder")

    def test_includes(self) -> None:
        part = self.write(f"{AWKWARD}/Tours passés/Ход 1.inc", "player Лев of union\n")
        for pattern in ("Tours passés\\Ход 1.inc", "tours PASSÉS/ход *.inc", windows_name(part), windows_name(part).lower(),
                        "..\\Бородино 会戦 𠮷\\Tours passés\\*"):
            with self.subTest(pattern):
                log = self.write(f"{AWKWARD}/a.turns", f'rules cwol\ninclude "{pattern}"\nturn 1\n')
                for path in (windows_name(log), f"{AWKWARD}/a.turns"):
                    self.assertIn("Лев", self.succeeds(self.windows("score", path)))

    def test_includes_stay_in_the_folder_unless_allowed(self) -> None:
        part = self.write("Über/b.inc", "player Лев of union\n")
        for pattern in ("..\\Über\\b.inc", windows_name(part), windows_name(part)[2:], "C:..\\Über\\b.inc",
                        "Z:" + str(part), "\\\\?\\" + windows_name(part), "\\\\.\\" + windows_name(part), "NUL"):
            with self.subTest(pattern):
                self.write("game/a.turns", f'rules cwol\ninclude "{pattern}"\nturn 1\n')
                self.refuses(self.windows("score", "game\\a.turns"), "leads outside the log's folder")
        self.write("game/a.turns", 'rules cwol\ninclude "..\\Über\\b.inc"\nturn 1\n')
        for folder in ("Über\\", windows_name(part.parent).upper()):
            self.assertIn("Лев", self.succeeds(self.windows("score", "game\\a.turns", "--include-dir", folder)))

    def test_a_shared_folder(self) -> None:
        club, other = self.share("club.invalid"), self.share("other.invalid")
        for server in ("club.invalid", "other.invalid"):
            self.write(f"{server}/games/b.inc", "player Лев of union\n")
        for pattern in ("b.inc", f"{club}\\b.inc"):
            log = self.write("club.invalid/games/a.turns", f'rules cwol\ninclude "{pattern}"\nturn 1\n')
            self.succeeds(self.windows("add", f"{club}\\*.turns", "expect score Лев 5000", "turn 2"))
            self.assertIn("turn 2", log.read_text())
        self.write("club.invalid/games/a.turns", f'rules cwol\ninclude "{other}\\b.inc"\nturn 1\n')
        self.refuses(self.windows("score", f"{club}\\a.turns"), "leads outside the log's folder")
        self.assertIn("Лев", self.succeeds(self.windows("score", f"{club}\\a.turns", "--include-dir", other)))

    def test_one_file_under_two_spellings_is_one_game(self) -> None:
        log = self.write("Games/Été.turns")
        once = self.windows("standings", "Games\\")
        twice = self.windows("standings", "Games\\", "GAMES\\ÉTÉ.TURNS", windows_name(log).lower())
        self.assertEqual((self.succeeds(twice), twice.stderr), (self.succeeds(once), once.stderr))


class Wildcards(Case):
    def test_they_stand_for_files(self) -> None:
        for name, player in (("é1.turns", "One"), ("é2.TURNS", "Two"), ("-10.turns", "Ten"), ("é3.turns-old", "Old"),
                             (".hidden.turns", "Hidden"), ("old games/1815/a.turns", "Deep")):
            self.write(name, f"rules cwol\nplayer {player} of union\nturn 1\n")
        for pattern, players in (("*.turns", ["One", "Two", "Ten"]), ("É?.turns", ["One", "Two"]),
                                 (windows_name(self.folder) + "\\*1.turns", ["One"]), ("old *\\*\\a.turns", ["Deep"])):
            with self.subTest(pattern):
                table = self.succeeds(self.windows("standings", "--format", "text", pattern))
                self.assertEqual([name for name in ("One", "Two", "Ten", "Old", "Hidden", "Deep") if name in table], players)
        self.assertEqual(self.windows("diff", "é?.turns").stdout, self.linux("diff", "é1.turns", "é2.TURNS").stdout)
        self.assertIn("One", self.succeeds(self.windows("*1.turns")))

    def test_too_many_or_none_is_said(self) -> None:
        logs = [self.write("a.turns"), self.write("b.turns")]
        self.refuses(self.windows("add", "*.turns", "turn 2"), "matches 2 files")
        self.assertEqual([log.read_text() for log in logs], [LOG, LOG])
        self.refuses(self.windows("score", "*.log"), "cannot read *.log: no file has that name")

    def test_a_statement_name_or_option_is_left_alone(self) -> None:
        log = self.write("a.turns", 'rules cwol\nplayer "Who?" of union\nplayer "*" of union\nturn 1\n')
        for bait in ("Whom", "turn 2 # bait"):
            self.write(bait)
        self.succeeds(self.windows("add", "*.turns", "turn 2 # *"))
        self.assertTrue(log.read_text().endswith("turn 2 # *\n"))
        self.assertIn("Score of Who?", self.succeeds(self.windows("explain", "a.t*", "Who?")))
        self.assertIn("Score of *", self.succeeds(self.windows("explain", "a.turns", "*")))
        report = self.write("report.txt", "")
        self.refuses(self.windows("score", "-o", "r*.txt", "a.turns"), "cannot write r*.txt")
        self.assertEqual(report.read_text(), "")
