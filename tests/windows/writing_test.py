"""The promises of `add` and `-o`, with other programs about."""

import re
import signal
import time

from wine import BYSTANDER, LOG, Case, windows_name

IN_USE = "another program has it open"


class Adding(Case):
    def test_adds_at_once_all_land(self) -> None:
        log = self.write("Été 1815.turns", LOG + "# padding, so that each takes long enough to meet the others\n" * 50000)
        spellings = (log.name, log.name.upper(), windows_name(log))
        adds = [self.start("add", spellings[n % 3], f'note "number {n}"') for n in range(15)]
        results = [self.finish(add) for add in adds]
        for result in results:
            self.succeeds(result)
        self.assertEqual(sorted(map(int, re.findall(r"number (\d+)", log.read_text()))), list(range(15)))
        self.assertTrue(any(b"waiting for another program" in result.stderr for result in results))
        self.assertEqual(self.names(), [log.name])

    def test_one_that_waits_says_so_and_is_checked_against_the_one_before(self) -> None:
        log = self.write("a.turns")
        before_us = self.bystander("hold", ".a.turns.lock")
        add = self.start("add", "a.turns", "turn 2")
        assert add.stderr is not None
        self.assertIn(b"waiting for another program to finish with a.turns", add.stderr.readline())
        log.write_text(LOG + "turn 2\n")
        self.finish(before_us)
        self.refuses(self.finish(add), "nothing was added")
        self.assertEqual((log.read_text(), self.names()), (LOG + "turn 2\n", ["a.turns"]))

    def test_a_killed_add_leaves_the_log_whole_and_unlocked(self) -> None:
        before = LOG + 'note "padding, so that it is still at work when it is killed"\n' * 400000
        log = self.write("a.turns", before)
        add = self.start("add", "a.turns", "turn 2")
        while len(self.names()) == 1:
            self.assertIsNone(add.poll())
            time.sleep(0.001)
        add.kill()
        self.finish(add)
        self.assertTrue(log.read_text() in (before, before + "turn 2\n"))
        self.succeeds(self.windows("add", "a.turns", "turn 3"))
        self.assertEqual(self.names(), ["a.turns"])

    def test_ctrl_c_leaves_no_draft(self) -> None:
        log = self.write("a.turns")
        self.bystander("hold", "a.turns", "rwd")  # So that the draft has to wait.
        add = self.start("add", "a.turns", "turn 2")
        while not any(name.endswith(".tmp") for name in self.names()):
            self.assertIsNone(add.poll())
        add.send_signal(signal.SIGINT)
        self.assertNotIn(IN_USE, self.finish(add).stderr.decode())
        self.assertEqual((log.read_text(), self.names()), (LOG, ["a.turns"]))

    def test_no_save_by_an_editor_is_lost(self) -> None:
        log = self.write("a.turns")
        editor = self.bystander("save", "a.turns")
        results = [self.windows("add", "a.turns", f'note "number {n}"') for n in range(20)]
        saves = int(self.finish(editor).stdout)
        text = log.read_text()
        self.assertGreater(saves, 0)
        self.assertEqual(re.findall(r"# save (\d+)", text), [str(n) for n in range(saves)])
        for n, result in enumerate(results):
            self.assertEqual(f'"number {n}"' in text, result.returncode == 0)
            if result.returncode != 0:
                self.refuses(result, "changed by something else")
        self.assertEqual(self.names(), ["a.turns"])

    def test_attributes_and_permissions_are_kept(self) -> None:
        log = self.write("a.turns")
        log.chmod(0o600)
        self.succeeds(self.finish(self.start("hide", "a.turns", program=BYSTANDER)))
        self.succeeds(self.windows("add", "a.turns", "turn 2"))
        self.succeeds(self.finish(self.start("is-hidden", "a.turns", program=BYSTANDER)))
        self.assertEqual(log.stat().st_mode & 0o007, 0)  # Wine cannot tell the owner from the group.

    def test_a_read_only_log_is_left(self) -> None:
        log = self.write("a.turns")
        log.chmod(0o444)
        self.refuses(self.windows("add", "a.turns", "turn 2"), "read-only")
        self.assertEqual((log.read_text(), self.names()), (LOG, ["a.turns"]))


class HeldOpen(Case):
    def test_it_is_said_plainly_and_nothing_is_lost(self) -> None:
        report = self.succeeds(self.windows("score", "-", "--format", "csv", given=LOG.encode()))
        self.write("free.turns", LOG + "player Cole of union\n")
        runs, files = [], {}
        for sharing in ("-", "r", "rw", "rwd"):
            for name, content in ((f"{sharing}.turns", LOG), (f"{sharing}.csv", report)):
                files[self.write(name, content)] = content
                self.bystander("hold", name, sharing)
            runs.append(self.start("add", f"./{sharing}.turns", "turn 2"))
            runs.append(self.start("score", "free.turns", "-o", f"./{sharing}.csv"))
        runs.append(self.start("score", "./-.turns"))
        for run in runs:
            with self.subTest(run.args):
                self.refuses(self.finish(run), IN_USE)
        self.succeeds(self.windows("score", "r.turns"))
        self.assertEqual({path: path.read_text() for path in files}, {path: text.replace("\r\n", "\n") for path, text in files.items()})
        self.assertEqual(self.names(), sorted(["free.turns", *(path.name for path in files)]))

    def test_a_moment_is_waited_out(self) -> None:
        log = self.write("a.turns")
        scanner = self.bystander("hold", "a.turns", "r")
        add = self.start("add", "a.turns", "turn 2")
        while len(self.names()) == 1:
            self.assertIsNone(add.poll())
        time.sleep(0.3)
        self.finish(scanner)
        self.succeeds(self.finish(add))
        self.assertEqual(log.read_text(), LOG + "turn 2\n")


class Output(Case):
    def test_it_never_replaces_a_log(self) -> None:
        logs = [self.write("a.turns"), self.write("Été.turns"), self.write("notes.txt")]
        full = windows_name(logs[1])
        for name in ("a.turns", "Été.turns", "ÉTÉ.TURNS", "notes.txt", "Été.turns.", "Été.turns ", "Été.turns::$DATA",
                     "Été.turns\\", "nowhere\\..\\Été.turns", full, "\\\\?\\" + full, "\\\\.\\" + full, f"Z:{logs[1]}"):
            with self.subTest(name):
                self.refuses(self.windows("score", "a.turns", "-o", name), "write-failed")
        self.refuses(self.windows("init", "nhwc", "-o", "NOTES.TXT"), "already exists")
        self.assertEqual([log.read_text() for log in logs], [LOG] * 3)
        self.assertEqual(self.names(), sorted(log.name for log in logs))

    def test_force_replaces_any_file_but_an_input(self) -> None:
        log, letter = self.write("Été.turns"), self.write("letter.txt", "Dear Bay\r\n")
        full = windows_name(log)
        for name in ("ÉTÉ.TURNS", "Été.turns.", "Été.turns ", "Été.turns::$DATA", full, "\\\\?\\" + full, f"Z:{log}"):
            with self.subTest(name):
                self.refuses(self.windows("score", log.name, "-o", name, "--force"), "write-failed")
        self.assertEqual(log.read_text(), LOG)
        self.refuses(self.windows("score", log.name, "-o", letter.name), "is not a report")
        self.succeeds(self.windows("score", log.name, "-o", letter.name, "--force"))
        self.assertIn("Ames", letter.read_text())

    def test_it_never_replaces_what_standard_input_is_reading(self) -> None:
        content = "Men,Unit,Side\n500,US1IN,union\n"
        sheet = self.write("units.csv", content)
        self.refuses(self.cmd("adjutant import - -o units.csv --force <units.csv"), "is one of the files being read")
        self.assertEqual(sheet.read_text(), content)

    def test_it_replaces_an_earlier_report(self) -> None:
        self.write("a.turns")
        for turn in (2, 3):
            self.succeeds(self.windows("add", "a.turns", f"turn {turn}"))
            self.succeeds(self.windows("score", "a.turns", "-o", "Résultat.html"))
            self.succeeds(self.linux("score", "a.turns", "-o", "linux.html"))
            self.assertEqual((self.folder / "Résultat.html").read_bytes(), (self.folder / "linux.html").read_bytes())
        self.assertEqual(self.succeeds(self.windows("score", "a.turns", "-o", "NUL")), "")
        self.refuses(self.windows("score", "a.turns", "-o", "nowhere\\a.html"), "there is no such file or folder")
        self.assertEqual(self.names(), ["Résultat.html", "a.turns", "linux.html"])
