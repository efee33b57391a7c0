"""Runs the program that the variable CGT names, in a scratch folder."""

import json
import os
import re
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CGT = str(Path(os.environ.get("CGT", ROOT / "build/release/cgt")).resolve())
# Sanitizers reserve terabytes of address space and slow everything down, so caps on memory and time do not apply.
SANITIZED = bool(os.environ.get("CGT_SANITIZE"))
PATIENCE = 600 if SANITIZED or CGT.endswith(".mjs") else 120
# True, and too many cases to finish.
ENDLESS = "a + b + c > 0 for a, b, c in 1..100000"


def capped(**limits):
    """For `preexec_fn`: capped(RLIMIT_AS=...)."""

    def apply():
        for name, value in limits.items():
            resource.setrlimit(getattr(resource, name), (value, value))

    return apply


def problems(report):
    """The line and code of each error and warning."""
    return [(d["line"], d["code"]) for d in report["diagnostics"] if d["severity"] != "info"]


class CgtTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        self.environment.update(HOME=scratch.name, XDG_STATE_HOME="", TERM="xterm")

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def start(self, *arguments, **options):
        process = subprocess.Popen([CGT, *arguments], cwd=self.folder, env=self.environment, **options)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def cgt(self, *arguments, stdin="", status=0, **options):
        """Runs to the end and requires the exit status, unless that is None. The result has `out` and `err`."""
        options.setdefault("stdout", subprocess.PIPE)
        data = stdin.encode() if isinstance(stdin, str) else stdin
        command = [CGT, *arguments]
        options.update(input=data, stderr=subprocess.PIPE, cwd=self.folder, env=self.environment, timeout=PATIENCE)
        run = subprocess.run(command, **options)
        run.out, run.err = (run.stdout or b"").decode(errors="replace"), run.stderr.decode(errors="replace")
        # See tests/sanitizers/deep_unwinding.cpp.
        run.err = re.sub(r"==\d+==WARNING: ASan is ignoring requested .*\nFalse positive .*\nFor details .*\n", "", run.err)
        self.assertIn(run.returncode, (0, 1, 2) if status is None else (status,), run.out[-2000:] + run.err[-4000:])
        return run

    def report(self, *arguments, **options):
        """What `cgt check --format json` says. The exit status must agree with it."""
        run = self.cgt("check", "--format", "json", *arguments, status=None, **options)
        self.assertEqual(run.err, "")
        report = json.loads(run.stdout)
        fails = any(d["severity"] == "error" or d["code"] == "undecided" for d in report["diagnostics"])
        self.assertEqual(run.returncode, int(fails))
        return report
