"""The console, redirection, and the commands that messages suggest."""

import json
import re
import subprocess

from wine import INSTALLED, SECONDS, Case

GAME = 'game "Côte d’Or Бородино"\nrules cwol\nplayer Émile of union\nturn 1\n'
PAUSE = "Press Enter to close this window."


class Streams(Case):
    def test_redirected_output_is_utf8(self) -> None:
        self.write("a.turns", GAME + "expect score Émile 1\n")
        self.cmd("adjutant score a.turns >out.txt 2>err.txt")
        linux = self.linux("score", "a.turns")
        for name, expected in (("out.txt", linux.stdout), ("err.txt", linux.stderr)):
            self.assertIn("Émile".encode(), expected)
            self.assertEqual((self.folder / name).read_bytes(), expected)

    def test_standard_input_is_read_as_it_is(self) -> None:
        self.succeeds(self.agrees("score", "-", given=GAME.encode("utf-16")))

    def test_a_reader_that_leaves_early_is_no_error(self) -> None:
        process = self.start("score", "-")
        assert process.stdin is not None and process.stdout is not None and process.stderr is not None
        with process:
            process.stdout.close()
            process.stdin.write(GAME.encode())
            process.stdin.close()
            self.assertEqual((process.stderr.read(), process.wait()), (b"", 0))


class Console(Case):
    def test_it_shows_accents_and_is_sent_colour(self) -> None:
        self.write("a.turns", GAME)
        console = self.console(str(INSTALLED), "score", "a.turns")
        console.wait_for("Côte d’Or Бородино")
        console.wait_for("Émile")
        self.assertIn(b"[1m", console.shown)
        self.assertEqual(console.process.wait(SECONDS), 0)

    def test_it_may_be_named_as_the_output(self) -> None:
        self.write("a.turns", GAME)
        self.console(str(INSTALLED), "score", "a.turns", "-o", "con").wait_for("Côte d’Or Бородино")

    def test_statements_may_be_typed(self) -> None:
        log = self.write("a.turns", GAME)
        console = self.console(str(INSTALLED), "add", "a.turns")
        console.type('note "Ход à l’est"\r\x1a\r')
        self.assertEqual(console.process.wait(SECONDS), 0)
        self.assertIn('note "Ход à l’est"\n', log.read_text())

    def test_a_double_click_says_what_it_is_and_waits(self) -> None:
        self.write("a.turns", GAME)
        for dropped, words in (((), "keeps score for play-by-email wargames.*adjutant.html"), (("a.turns",), "Émile")):
            with self.subTest(dropped):
                console = self.console(str(INSTALLED), *dropped)
                console.wait_for(PAUSE)
                self.assertRegex(console.text(), re.compile(words, re.S))
                self.assertRaises(subprocess.TimeoutExpired, console.process.wait, 0.5)
                console.type("\r")
                self.assertEqual(console.process.wait(SECONDS), 0)

    def test_it_does_not_wait_at_a_prompt_or_in_a_script(self) -> None:
        console = self.console("cmd", "/c", "adjutant")
        console.wait_for("no command was given")
        self.assertEqual(console.process.wait(SECONDS), 2)
        self.refuses(self.windows(), "no command was given")


class SuggestedCommands(Case):
    NAMES = ("Bob $(echo ran)", "B&echo ran>ran", 'Q" & echo ran>ran & "', "%OS% !OS!", "a`b ^c |d", "O'Neil; @x", "-Ace.2-",
             "x”; echo ran; “", "ends in \\", "<U+0024>", "Лев (2)", "Who?")

    def test_they_work_in_cmd_and_run_nothing_from_the_log(self) -> None:
        quoted = ['"' + name.replace('"', '""') + '"' for name in self.NAMES]
        log = self.write("a & $b %OS%.turns", "rules cwol\n" + "".join(f"player {name} of union\n" for name in quoted) +
                         "turn 1\n" + "".join(f"expect score {name} 1\n" for name in quoted))
        answer = json.loads(self.windows("score", log.name, "--format", "json").stdout)
        commands = [re.findall("run `(.*)`$", each["remedy"])[0] for each in answer["diagnostics"] if each["severity"] != "warning"]
        self.assertEqual(len(commands), len(self.NAMES))
        for name, command in zip(self.NAMES, commands):
            with self.subTest(command):
                self.assertIn(f"Score of {name}:", self.cmd(command).stdout.decode())
                # Wine has no PowerShell, so this is its rule: nothing is live in a bare word, or inside the quotes.
                self.assertRegex(command, r'^(?:[\w./\\:=-]| |"[^"$`“”„%!]*")+$')
        self.assertEqual(self.names(), [log.name])
        self.cmd(f"adjutant explain a.turns {self.NAMES[1]}")
        self.assertIn("ran", self.names(), "without its quotes, the name should have run")

    def test_a_long_one_is_not_broken_into_lines_that_would_each_run(self) -> None:
        name = "A very long name " * 4 + "& echo ran>ran"
        self.write("a.turns", f'rules cwol\nplayer "{name}" of union\nturn 1\nexpect score "{name}" 1\n')
        report = self.windows("audit", "a.turns").stdout.decode()
        self.assertIn(f'    adjutant explain a.turns "{name}" --turn 1\n', report)

    def test_an_example_has_windows_quotes(self) -> None:
        self.assertIn('adjutant add ligny.turns "turn 5"', self.succeeds(self.windows("add", "--help")))
