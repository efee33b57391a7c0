"""Every message that the cases give is kept under tests/snapshots. CGT_UPDATE=1 rewrites them: read the difference."""

import os
import re

from harness import ROOT, CgtTest
from test_cases import CASES, Marks

SNAPSHOTS = ROOT / "tests/snapshots"


class Messages(CgtTest):
    def test_they_are_as_they_were_read(self):
        (self.folder / "cases").symlink_to(CASES)
        for path in sorted(path for path in CASES.glob("*/*") if path.is_file()):
            marks, name = Marks(path), path.relative_to(CASES)
            # These two have messages that a slow machine would shorten, or lines that are thousands of columns long.
            if not marks.expected or path.stem in ("random", "deep"):
                continue
            with self.subTest(str(name)):
                shown = self.cgt("check", *marks.options, f"cases/{name}", status=None).out
                shown = re.sub(r"\d+ cases? w\w+ done, and it had reached .*", "(how far it got)", shown)
                snapshot = SNAPSHOTS / f"{name}.txt"
                if os.environ.get("CGT_UPDATE"):
                    snapshot.parent.mkdir(parents=True, exist_ok=True)
                    snapshot.write_text(shown, encoding="utf-8")
                self.assertEqual(shown, snapshot.read_text(encoding="utf-8"))
