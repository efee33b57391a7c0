"""Runs the named unittest modules on cgt.exe, with the real Z3 behind the stand-in for z3.exe."""

import os
import select
import socketserver
import subprocess
import sys
import threading
import unittest
from pathlib import Path


class Solver(socketserver.StreamRequestHandler):
    rbufsize = 0
    disable_nagle_algorithm = True

    def handle(self):
        arguments = self.rfile.readline().decode().split()
        with subprocess.Popen(["z3", *arguments], stdin=self.request, stdout=self.request) as z3:
            # The link breaks when the stand-in is ended.
            hang_up = select.poll()
            hang_up.register(self.request, select.POLLRDHUP)
            hang_up.poll()
            z3.kill()


class Loader(unittest.TestLoader):
    def getTestCaseNames(self, case):
        """A class named Posix… needs what Wine cannot pass on, and test_windows.py has its counterpart."""
        return [] if case.__name__.startswith("Posix") else super().getTestCaseNames(case)


if __name__ == "__main__":
    socketserver.ThreadingTCPServer.daemon_threads = True
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Solver) as server:
        os.environ["CGT_RELAY_PORT"] = str(server.server_address[1])
        threading.Thread(target=server.serve_forever, daemon=True).start()
        sys.path.append(str(Path(__file__).resolve().parents[1] / "e2e"))
        unittest.main(module=None, testLoader=Loader())
