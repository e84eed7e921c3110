"""It is one file, and gives the Linux program's answers."""

import re
import shutil
import subprocess

from wine import LOG, PROGRAM, ROOT, Case


class Program(Case):
    def test_needs_only_windows_own_dlls_and_is_stripped(self) -> None:
        headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-pht", PROGRAM], text=True)
        self.assertEqual({name.lower() for name in re.findall(r"DLL Name: (\S+)", headers)},
                         {"advapi32.dll", "kernel32.dll", "msvcrt.dll"})
        self.assertIn("no symbols", headers)
        self.assertNotIn(".debug", headers)

    def test_makes_every_path_with_path_of(self) -> None:
        symbols = subprocess.check_output(["x86_64-w64-mingw32-nm", "-C", ROOT / "build-windows/cli/libadjutant_cli.a"], text=True)
        self.assertIn("std::filesystem::__cxx11::path::", symbols)
        # Only a path that is made of a plain string needs this converter.
        self.assertNotIn("path::_Codecvt<wchar_t>", symbols)


class Answers(Case):
    def test_frozen_logs_give_the_same_json(self) -> None:
        shutil.copytree(ROOT / "tests/compatibility", self.folder, dirs_exist_ok=True)
        answers = sorted(self.folder.glob("*/*.*.json"))
        self.assertTrue(answers)
        for answer in answers:
            name, command, _ = answer.name.split(".")
            self.folder = answer.parent
            with self.subTest(answer.name):
                self.assertTrue(self.agrees(command, f"{name}.turns", "--format", "json").stdout.startswith(b"{"))

    def test_samples_give_the_same_reports(self) -> None:
        shutil.copytree(ROOT / "samples", self.folder, dirs_exist_ok=True)
        for log in ("ligny.turns", "waterloo.turns", "antietam.turns", "western-war.turns"):
            for form in ("text", "html"):
                with self.subTest(log=log, form=form):
                    self.succeeds(self.agrees("score", log, "--format", form))
        self.assertIn(b"Marchbanks", self.agrees("standings", ".", "--games", "--format", "json").stdout)

    def test_import_finds_the_order_of_battle(self) -> None:
        for folder in ("Scenarios", "OOBs"):
            shutil.copytree(ROOT / "tests/fixtures" / folder, self.folder / "Jeux d'été" / folder)
        self.assertEqual(self.succeeds(self.windows("import", "Jeux d'été\\Scenarios\\ford.scn")),
                         self.succeeds(self.linux("import", "Jeux d'été/Scenarios/ford.scn")))


class Encodings(Case):
    def test_every_western_byte_is_read_as_on_linux(self) -> None:
        titles = b"".join(b'note "x%cx"\n' % byte for byte in range(0x80, 0x100))
        for name, content in (("title", b'game "' + bytes(range(0xA1, 0x100)) + b'\x80\x8a\x9c"\n' + LOG.encode()),
                              ("undefined", b'game "a\x81\x8d\x8f\x90\x9db"\n' + LOG.encode()),
                              ("notes", LOG.encode() + titles)):
            with self.subTest(name):
                self.write("a.turns", content)
                self.agrees("score", "a.turns", "--format", "html")
                self.agrees("score", "a.turns", "--format", "json")

    def test_utf16_is_read_as_on_linux_even_when_damaged(self) -> None:
        for encoding in ("utf-16-le", "utf-16-be"):
            # The long comment has a pair of surrogates astride every place where a read could end.
            for title, end in (("Лев 𠮷", b""), ("a\ud800b\udc00c", b""), ("cut short", b"x")):
                with self.subTest(encoding=encoding, title=ascii(title)):
                    text = "\ufeff" + ("# " + "𠮷" * 101 + "\n") * 400 + f'game "{title}"\n{LOG}# '
                    self.write("a.turns", text.encode(encoding, "surrogatepass") + end)
                    self.succeeds(self.agrees("score", "a.turns", "--format", "json"))

    def test_add_keeps_the_encoding_and_line_ends(self) -> None:
        for encoding, mark, word in (("cp1252", "", "Œuvre à 5 €"), ("utf-16-le", "\ufeff", "Лев 𠮷"),
                                     ("utf-16-be", "\ufeff", "Лев 𠮷"), ("utf-8", "\ufeff", "Лев 𠮷")):
            with self.subTest(encoding):
                before = f"{mark}# été\n{LOG}".replace("\n", "\r\n")
                log = self.write("a.turns", before.encode(encoding))
                self.succeeds(self.windows("add", "a.turns", f'note "{word}"'))
                self.assertRegex(log.read_bytes().decode(encoding), f'^{before} *note "{word}"\r\n$')

    def test_add_writes_no_look_alike_for_a_letter(self) -> None:
        before = f"# été\n{LOG}".encode("cp1252")
        log = self.write("a.turns", before)
        self.refuses(self.windows("add", "a.turns", 'note "Łódź"'), "cannot hold")
        self.assertEqual(log.read_bytes(), before)
