"""A small client for the real `cgt lsp` process, over pipes. The benchmarks use it too."""

import json
import os
import queue
import re
import subprocess
import threading
import time

PATIENCE = 120
ACTION_LITERALS = {"textDocument": {"codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}}}}
# Under Wine the root folder is a drive, which VS Code writes as `z%3A` and the server as `Z:`.
DRIVE = os.environ.get("CGT_DRIVE", "").encode()


def with_drive(content):
    return content.replace(b"file:///", b"file:///%s%%3A/" % DRIVE) if DRIVE else content


def without_drive(content):
    return re.sub(rb"(?i)file:///%s(:|%%3A)/" % DRIVE, b"file:///", content) if DRIVE else content


class Refused(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.code = error["code"]


def position(line, character):
    return {"line": line, "character": character}


def span(line, start, end_line=None, end=None):
    return {
        "start": position(line, start),
        "end": position(line if end_line is None else end_line, start if end is None else end),
    }


def edited(text, edits):
    """The text after edits whose positions are in UTF-16."""
    lines = text.splitlines(keepends=True) + [""]

    def offset(place):
        head = lines[place["line"]].encode("utf-16-le")[: 2 * place["character"]].decode("utf-16-le")
        return sum(map(len, lines[: place["line"]])) + len(head)

    for edit in sorted(edits, key=lambda edit: -offset(edit["range"]["start"])):
        text = text[: offset(edit["range"]["start"])] + edit["newText"] + text[offset(edit["range"]["end"]) :]
    return text


class Client:
    def __init__(self, program, **options):
        self.process = subprocess.Popen([program, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options)
        self.arrivals = queue.Queue()
        self.unread = []
        self.last_id = 0
        self.versions = {}
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()

    def _read(self):
        while header := self.process.stdout.readline():
            self.process.stdout.readline()
            self.arrivals.put(json.loads(without_drive(self.process.stdout.read(int(header.split(b":")[1])))))
        self.arrivals.put(None)

    def close(self):
        """Ends the input, and returns the exit status."""
        try:
            self.process.stdin.close()
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.reader.join()
            self.process.stdout.close()

    def send_bytes(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def send(self, **message):
        content = with_drive(json.dumps({"jsonrpc": "2.0", **message}).encode())
        self.send_bytes(b"Content-Length: %d\r\n\r\n%s" % (len(content), content))

    def notify(self, method, **params):
        self.send(method=method, params=params)

    def ask(self, method, **params):
        self.last_id += 1
        self.send(id=self.last_id, method=method, params=params)
        return self.last_id

    def wait_for(self, wanted):
        """The first unread message that passes the test."""
        deadline = time.monotonic() + PATIENCE
        for index, message in enumerate(self.unread):
            if wanted(message):
                return self.unread.pop(index)
        while message := self.arrivals.get(timeout=max(0, deadline - time.monotonic())):
            if wanted(message):
                return message
            self.unread.append(message)
        raise EOFError(f"the server ended with status {self.process.wait()}")

    def answer(self, number):
        message = self.wait_for(lambda m: "method" not in m and m["id"] == number)
        if "error" in message:
            raise Refused(message["error"])
        return message["result"]

    def request(self, method, **params):
        return self.answer(self.ask(method, **params))

    def told(self, method, test=lambda params: True):
        return self.wait_for(lambda m: m.get("method") == method and test(m.get("params")))

    def initialize(self, capabilities=None, root=None, **options):
        options = {"status": True, **options}
        result = self.request("initialize", capabilities=capabilities or {}, rootUri=root, initializationOptions=options)
        self.notify("initialized")
        return result["capabilities"]

    def open(self, uri, text, language="cgt"):
        self.versions[uri] = 1
        self.notify("textDocument/didOpen", textDocument={"uri": uri, "languageId": language, "version": 1, "text": text})

    def change(self, uri, text, place=None):
        self.versions[uri] += 1
        change = {"text": text, **({"range": place} if place else {})}
        document = {"uri": uri, "version": self.versions[uri]}
        self.notify("textDocument/didChange", textDocument=document, contentChanges=[change])

    def settled(self, uri, pending=0):
        """The diagnostics of the latest version, once no more than so many statements are left."""
        self.told("cgt/status", lambda p: (p["uri"], p["version"]) == (uri, self.versions[uri]) and p["pending"] <= pending)
        mine = [m for m in self.unread if m.get("method") == "textDocument/publishDiagnostics" and m["params"]["uri"] == uri]
        self.unread = [m for m in self.unread if m not in mine]
        return mine[-1]["params"]["diagnostics"]
