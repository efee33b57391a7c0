"""Installed outside the checkout, in each of the ways of docs/install.md, the program checks the samples."""

import os
import re
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from harness import CGT, ROOT, CgtTest

BUILD = Path(CGT).parent
GIT = ["git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]


def run(*command, status=0, **options):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)
    assert done.returncode == status, f"{command} ended with {done.returncode}:\n{done.stdout[-4000:]}"
    return done.stdout


def commit_all(folder):
    for step in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "Start"]):
        run(*GIT, *step, cwd=folder)


class Packages(CgtTest):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.packages = Path(scratch.name, "packages")
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", cls.packages)
        # A repository of the working tree, so that what is tested is what is about to be committed.
        repository = Path(scratch.name, "repository")
        for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
            if (ROOT / name).is_file():
                (repository / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, repository / name)
        commit_all(repository)
        cls.url = repository.as_uri()

    def assert_installed(self, prefix):
        samples = sorted((prefix / "share/doc/cgt/samples").glob("*.cgt"))
        self.assertEqual([path.name for path in samples], sorted(path.name for path in ROOT.glob("samples/*.cgt")))
        for path in samples:
            run(prefix / "bin/cgt", "check", path, status=int(path.name == "mistakes.cgt"), cwd=self.folder, env={})
        version = self.cgt("--version").out.strip()
        self.assertIn(version, (prefix / "share/man/man1/cgt.1").read_text())
        script = 'source "$0"; COMP_WORDS=(cgt check --format s); COMP_CWORD=3; _cgt; echo "${COMPREPLY[@]}"'
        self.assertEqual(run("bash", "-c", script, prefix / "share/bash-completion/completions/cgt"), "sarif\n")

    def test_the_deb(self):
        (deb,) = self.packages.glob("*.deb")
        self.assertRegex(run("dpkg-deb", "--field", deb, "Depends"), r"\Az3, libc6 \(>= [\d.]+\), liburiparser1 .*\n\Z")
        # A root of its own, in which dpkg sees this machine's packages, and so checks the dependencies.
        self.write("var/lib/dpkg/status", Path("/var/lib/dpkg/status").read_bytes())
        dpkg = ["dpkg", f"--root={self.folder}", f"--log={self.folder}/log", "--force-not-root,bad-path", "--no-triggers"]
        run(*dpkg, "--path-include=*", "--install", deb)
        self.assert_installed(self.folder / "usr")

    def test_the_archive_needs_only_the_c_library(self):
        (archive,) = self.packages.glob("*.tar.gz")
        with tarfile.open(archive) as opened:
            opened.extractall(self.folder)
        prefix = self.folder / archive.name.removesuffix(".tar.gz")
        self.assert_installed(prefix)
        self.assertIn("Z3", run(prefix / "bin/z3", "--version"))
        self.assertIn("Microsoft", (prefix / "share/doc/cgt/notices/z3").read_text())
        needed = re.findall(r"NEEDED +(\S+)", run("objdump", "-p", prefix / "bin/cgt"))
        others = sorted(name for name in needed if not name.startswith(("libm.", "ld-")))
        self.assertEqual(others, ["libc.so.6", "liburiparser.so.1"])
        found = re.search(r"liburiparser.so.1 => (\S+)", run("ldd", prefix / "bin/cgt"))[1]
        self.assertEqual(Path(found).resolve(), (prefix / "lib/cgt/liburiparser.so.1").resolve())

    def test_no_library_is_sought_in_the_working_folder(self):
        (search,) = re.findall(r"R(?:UN)?PATH +(\S+)", run("objdump", "-p", CGT))
        self.assertEqual([place for place in search.split(":") if not place.startswith(("/", "$ORIGIN"))], [])

    def test_a_clone_installs_the_program_and_the_engine(self):
        clone, prefix, example = (self.folder / name for name in ("clone", "prefix", "example"))
        run("git", "clone", "-q", self.url, clone)
        # With the same flags as this build, ccache has every object already.
        strict = re.search(r"CGT_WARNINGS_AS_ERRORS:BOOL=\w+", (BUILD / "CMakeCache.txt").read_text())[0]
        without_tests = ["-DBUILD_TESTING=OFF", *(f"-DCMAKE_DISABLE_FIND_PACKAGE_{n}=ON" for n in ("GTest", "rapidcheck"))]
        run("cmake", "--preset", "release", f"-D{strict}", *without_tests, cwd=clone)
        run("cmake", "--build", clone / "build/release")
        run("cmake", "--install", clone / "build/release", "--prefix", prefix)
        shutil.move(clone / "examples/engine", example)
        printing = shutil.move(clone / "examples/printing", self.folder / "printing")
        shutil.rmtree(clone)
        self.assert_installed(prefix)

        run("cmake", "-G", "Ninja", "-S", example, "-B", example / "build", f"-DCMAKE_PREFIX_PATH={prefix}")
        run("cmake", "--build", example / "build")
        self.assertEqual(run(example / "build/cake_table").splitlines()[1].split(), "-1 0 0 1 1 2 2 3".split())

        run("cmake", "-G", "Ninja", "-S", printing, "-B", printing / "build", f"-DCMAKE_PREFIX_PATH={prefix}")
        run("cmake", "--build", printing / "build")
        printed = run(printing / "build/print_game").splitlines()
        self.assertEqual(printed[1:], ["{2|-1/2}", "{2|-1/2}", r"\{2 \mid -\frac{1}{2}\}"])

    def test_the_pre_commit_hooks(self):
        self.write("true.cgt", "{0 | 1}  =  1/2\n")
        self.write("false.markdown", "```cgt\n{0 | 1} = 1\n```\n")
        self.write(".gitignore", ".cache\n")
        commit_all(self.folder)
        environment = self.environment | {"PATH": f"{BUILD}{os.pathsep}{os.environ['PATH']}"}
        out = run("pre-commit", "try-repo", self.url, "--all-files", status=1, cwd=self.folder, env=environment)
        self.assertIn("false.markdown:2:1", out)
        self.assertEqual((self.folder / "true.cgt").read_text(), "{0 | 1} = 1/2\n")
