"""What happens only on a terminal: colour, progress, Ctrl-C and the prompt."""

import fcntl
import os
import re
import select
import signal
import struct
import termios
import time
from pathlib import Path

from harness import ENDLESS, PATIENCE, CgtTest


class Terminal:
    def __init__(self, test, *arguments):
        self.test = test
        self.master, slave = os.openpty()
        test.addCleanup(os.close, self.master)
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], slave)
        self.process = test.start(*arguments, **streams, preexec_fn=self.take_control)
        os.close(slave)
        self.unread = b""

    @staticmethod
    def take_control():
        os.setsid()
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    def read_more(self):
        self.test.assertTrue(select.select([self.master], [], [], PATIENCE)[0], self.unread)
        try:
            self.unread += os.read(self.master, 65536)
        except OSError:
            return False
        return True

    def expect(self, pattern):
        deadline = time.monotonic() + PATIENCE
        while not (found := re.search(pattern.encode(), self.unread)):
            self.test.assertTrue(self.read_more() and time.monotonic() < deadline, (pattern, self.unread))
        self.unread = self.unread[found.end() :]

    def type(self, keys):
        os.write(self.master, keys.encode())

    def enter(self, keys, answer="", prompt="cgt> "):
        """Types at a prompt, once the line editor has taken the terminal over."""
        self.expect(re.escape(prompt))
        while termios.tcgetattr(self.master)[3] & termios.ICANON and self.process.poll() is None:
            time.sleep(0.01)
        self.type(keys)
        self.expect(answer)

    def wait_until_reading(self):
        """libedit misses a signal that comes between two reads. After its echo, only the next read puts it to sleep."""
        deadline = time.monotonic() + PATIENCE
        while Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(") ")[2][0] != "S":
            self.test.assertLess(time.monotonic(), deadline)
            os.sched_yield()

    def finish(self, status):
        while self.read_more():
            pass
        self.test.assertEqual(self.process.wait(PATIENCE), status, self.unread)
        return self.unread.decode()


class Check(CgtTest):
    def test_colour_unless_it_is_switched_off(self):
        self.write("a.cgt", "1 = 2")
        self.assertIn("\x1b[1;31merror", Terminal(self, "check", "a.cgt").finish(1))
        for name, value in [("NO_COLOR", "1"), ("TERM", "dumb")]:
            self.environment |= {"NO_COLOR": "", name: value}
            self.assertNotRegex(Terminal(self, "check", "a.cgt").finish(1), r"\x1b\[[\d;]*m")

    def test_lines_fit_the_window(self):
        self.write("a.cgt", "1 = 2  # " + "long " * 40)
        out = Terminal(self, "check", "--color", "never", "a.cgt").finish(1)
        self.assertLessEqual(len(re.search(r" 1 \|[^\r]*", out)[0]), 80)

    def test_a_long_check_shows_progress_and_ctrl_c_ends_it(self):
        self.write("a.cgt", f"1 = 1\n{ENDLESS}\n")
        terminal = Terminal(self, "check", "--timeout", "10000", "a.cgt")
        terminal.expect(r"\[1/2, \d+ s\] checking a.cgt:2")
        terminal.type("\x03")
        self.assertIn("\r\x1b[K", terminal.finish(-signal.SIGINT))


class Prompt(CgtTest):
    def test_definitions_last_and_errors_do_not_end_it(self):
        terminal = Terminal(self, "eval")
        terminal.enter("let g = {0 |\r")
        terminal.enter("1}\r", prompt="...> ")
        terminal.enter("let g = 1/0\r", "type-error")
        terminal.enter("g + g + g\r", r"\n3/2\r")
        terminal.enter("\x04")
        terminal.finish(0)

    def test_editing_and_completion(self):
        self.environment["LC_ALL"] = "C"
        terminal = Terminal(self, "eval")
        terminal.enter("↑ + ↑↓\x7f\x01-\r", r"\n0\r")
        terminal.enter("birthd\t(3/4)\r", r"\n3\r")
        terminal.enter("help\r", "Ctrl-D")
        terminal.enter("quit\r")
        terminal.finish(0)

    def test_history_lasts_from_one_run_to_the_next(self):
        for keys in ["{3 | 4}\r", "\x1b[A\r"]:
            terminal = Terminal(self, "eval")
            terminal.enter(keys, r"\n7/2\r")
            terminal.enter("\x04")
            terminal.finish(0)

    def test_ctrl_c_ends_a_line_or_a_computation(self):
        terminal = Terminal(self, "eval", "--timeout", "10000", "--jobs", "1")
        terminal.enter("1 + 234", "234")
        terminal.wait_until_reading()
        terminal.type("\x03")
        terminal.enter(ENDLESS + "\r", "checking")
        terminal.type("\x03")
        terminal.expect("stopped")
        terminal.enter("2 + 3\r", r"\n5\r")
        terminal.enter("\x04")
        terminal.finish(0)

    def test_a_play_and_a_theorem_wait_for_their_lines(self):
        terminal = Terminal(self, "eval")
        terminal.enter("play * || 0\r", "an empty line ends it")
        terminal.enter("Left -> 0\r", prompt="...> ")
        terminal.enter("Right -> 1\r", prompt="...> ")
        terminal.enter("\r", "illegal-move", prompt="...> ")
        terminal.enter("theorem t: {0 | 1} = 1/2\r")
        terminal.enter("proof\r", prompt="...> ")
        terminal.enter("{0 | 1} = 1/2 by simplicity\r", prompt="...> ")
        terminal.enter("qed\r", r"\ntrue\r\ntrue\r", prompt="...> ")
        terminal.enter("theorem u: 1 > 0\r")
        terminal.enter("\r", r"\ntrue\r", prompt="...> ")
        terminal.enter("\x04")
        terminal.finish(0)

    def test_explain_draw_and_help(self):
        taken = self.write("game.svg", "mine")
        terminal = Terminal(self, "eval", "--timeout", "10000")
        terminal.enter("let g = {0 | 1}  # a half\r")
        terminal.enter("explain g + nonesuch\r", "undefined-name")
        terminal.enter("explain {0, -1 |\r")
        terminal.enter("1}\r", "by domination", prompt="...> ")
        terminal.enter("draw g\r", "wrote game-2.svg")
        terminal.enter('draw {3 | -1} --as thermograph -o "a b.svg"\r', "wrote a b.svg")
        terminal.enter("draw g --as cake\r", "not `cake`")
        terminal.enter("help cool\r", r"cool\(G, t\)")
        terminal.enter("help g\r", "a half")
        terminal.enter("help play\r", "first move")
        terminal.enter("help domination\r", "no better")
        terminal.enter("help temprature\r", "temperature")
        terminal.enter(f"explain {ENDLESS}\r", "computing")
        terminal.type("\x03")
        terminal.expect("stopped")
        terminal.enter("\x04")
        terminal.finish(0)
        self.assertEqual(taken.read_text(), "mine")
        self.assertEqual((self.folder / "a b.svg").read_text(), self.cgt("draw", "{3 | -1}", "--as", "thermograph").out)

    def test_a_definition_takes_the_name_of_a_command(self):
        terminal = Terminal(self, "eval")
        terminal.enter("draw(n) := n + 40\r")
        terminal.enter("draw(2)\r", r"\n42\r")
        terminal.enter("let help = 7\r")
        terminal.enter("help\r", r"\n7\r")
        terminal.enter(":draw help\r", "wrote game.svg")
        terminal.enter("\x04")
        terminal.finish(0)
