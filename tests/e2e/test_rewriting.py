"""`check --fix` and `fmt` lose nothing."""

import codecs
import os
import stat

from harness import CgtTest, capped


class Safety:
    """What holds for both. Each gives its `command`, and a text `before` and `after` it."""

    def rewrite(self, *arguments, **options):
        return self.cgt(*self.command, *arguments, **options)

    def test_the_encoding_and_the_line_ends_stay(self):
        marks = {"utf-8": codecs.BOM_UTF8, "utf-16-le": codecs.BOM_UTF16_LE, "utf-16-be": codecs.BOM_UTF16_BE}
        for encoding, mark in [("utf-8", b""), ("cp1252", b""), *marks.items()]:
            for end in ["\n", "\r\n", "\r"]:
                with self.subTest(encoding=encoding, mark=mark, end=end):
                    old, new = (mark + text.replace("\n", end).encode(encoding) for text in (self.before, self.after))
                    path = self.write("a.cgt", old)
                    self.rewrite("a.cgt")
                    self.assertEqual(path.read_bytes(), new)

    def test_permissions_and_links_stay(self):
        path = self.write("real/a.cgt", self.before)
        path.chmod(0o640)
        os.symlink("real/a.cgt", self.folder / "link.cgt")
        self.rewrite("link.cgt")
        self.assertTrue((self.folder / "link.cgt").is_symlink())
        self.assertEqual(path.read_text(encoding="utf-8"), self.after)
        self.assertEqual(stat.S_IMODE(path.stat().st_mode), 0o640)

    def test_the_old_file_is_never_written_to(self):
        with self.write("a.cgt", self.before).open(encoding="utf-8") as old:
            self.rewrite("a.cgt")
            self.assertEqual(old.read(), self.before)

    def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(self):
        path = self.write("a.cgt", self.before)
        run = self.rewrite("a.cgt", status=2, preexec_fn=capped(RLIMIT_FSIZE=10))
        self.assertIn("cannot write a.cgt", run.err)
        self.assertEqual(path.read_text(encoding="utf-8"), self.before)
        self.assertEqual(os.listdir(self.folder), ["a.cgt"])

    def test_a_file_with_nothing_to_change_is_not_touched(self):
        path = self.write("a.cgt", self.after)
        os.utime(path, (1, 1))
        self.rewrite("a.cgt")
        self.assertEqual(path.stat().st_mtime, 1)

    def test_a_file_that_is_not_text_is_not_touched(self):
        path = self.write("a.cgt", b"\0\1\2" + self.before.encode())
        self.rewrite("a.cgt", status=1)
        self.assertEqual(path.read_bytes(), b"\0\1\2" + self.before.encode())

    def test_standard_input_goes_to_standard_output(self):
        self.assertEqual(self.rewrite("-", stdin=self.before).out, self.after)

    def test_only_the_blocks_of_a_document_change(self):
        page = "1+1  =  ?\n\n```cgt\n{}```\n"
        path = self.write("a.md", page.format(self.before))
        self.rewrite("a.md")
        self.assertEqual(path.read_text(encoding="utf-8"), page.format(self.after))


class Fix(Safety, CgtTest):
    command = ["check", "--fix"]
    before = "# café\n{0|1}  = ?\n* ? 0\n"
    after = "# café\n{0|1}  = 1/2\n* || 0\n"

    def test_a_false_claim_is_reported_and_left_alone(self):
        path = self.write("a.cgt", "1 + 1 = ?; 1 + 1 = 3")
        self.assertIn("a.cgt:1:12", self.rewrite("a.cgt", status=1).out)
        self.assertEqual(path.read_text(), "1 + 1 = 2; 1 + 1 = 3")

    def test_an_answer_that_the_encoding_lacks_is_refused(self):
        path = self.write("a.cgt", b"# caf\xe9\n{0|*} = ?")
        self.assertIn("Windows-1252", self.rewrite("--style", "unicode", "a.cgt", status=2).err)
        self.assertEqual(path.read_bytes(), b"# caf\xe9\n{0|*} = ?")


class Fmt(Safety, CgtTest):
    command = ["fmt"]
    before = "# café\n1  +  1=2\n"
    after = "# café\n1 + 1 = 2\n"

    def test_check_names_the_file_and_changes_nothing(self):
        path = self.write("a.cgt", self.before)
        self.write("b.cgt", self.after)
        self.assertEqual(self.rewrite("--check", ".", status=1).out, "a.cgt:2: not tidy\n")
        self.assertEqual(path.read_text(encoding="utf-8"), self.before)
