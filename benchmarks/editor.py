"""Times `ruleplay lsp` over standard input and output, on a variant of BANG! with both expansions.

Times are by the clock, from sending a keystroke to reading the answer. Beside them is the server's processor time over
the same span, which a busy machine changes less. That is read from /proc, so it needs Linux.
"""

import json
import queue
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

ROUNDS = int(sys.argv[1]) if sys.argv[1:] else 10
KEYSTROKE = 0.12  # seconds between keys, which is 100 words a minute
CLI = Path(__file__).parents[1] / "cli.py"
VARIANT = """\
extends: [bang/dodge_city, bang/high_noon]
name: Patent medicine
change:
  settings.sheriff_bonus: 2
add:
  cards.tonic:
    like: brown_card
    name: Tonic
    text: Draw a card for each that another player holds.
    copies: [7D, 8D]
    during:
      play:
        target: others(player)
        do: |
          let held = count(target.hand)
          draw(player, held)
"""
NEW_CARD = "  cards.gift:\n    like: brown_card\n    during:\n      play:\n        target: others(player)\n        do: "
COMPLETIONS = {  # what is typed at the end of the file, and a name that must be offered
    "An attribute in a script": ("          if target.", "life"),
    "Any name in a script": ("          draw(", "held"),
    "An attribute in a card that was just pasted": (f"{NEW_CARD}draw(target, target.", "life"),
    "A card under `add:`": ("  cards.", "beer"),
    "A rule to hook": ("    after:\n      ", "damage"),
    "A key": ("    ", "numbers"),
}


class Editor:
    def __init__(self, folder):
        self.server = subprocess.Popen([sys.executable, CLI, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.messages, self.document, self.number = queue.Queue(), {"uri": (folder / "mine.yaml").as_uri()}, 0
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        while header := self.server.stdout.readline():
            while self.server.stdout.readline().strip():
                pass
            self.messages.put(json.loads(self.server.stdout.read(int(header.split(b":")[1]))))

    def send(self, method, params, **more):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def wait(self, is_it):
        while not is_it(message := self.messages.get(timeout=30)):
            pass
        return message

    def ask(self, method, params):
        self.number += 1
        self.send(method, params, id=self.number)
        return self.wait(lambda message: message.get("id") == self.number)["result"]

    def write(self, text):
        self.number += 1
        document = {**self.document, "version": self.number}
        self.send("textDocument/didChange", {"textDocument": document, "contentChanges": [{"text": text}]})

    def type_up_to(self, text, keys=4):
        """All but the last key."""
        for left in range(keys, 0, -1):
            self.write(text[:-left])
            time.sleep(KEYSTROKE)

    def findings(self, text, codes):
        self.write(text)
        self.wait(
            lambda message: (
                message.get("params", {}).get("version") == self.number
                and [each["code"] for each in message["params"]["diagnostics"]] == codes
            )
        )

    def complete(self, text, name):
        self.write(text)
        position = {"line": text.count("\n"), "character": len(text.rpartition("\n")[2])}
        items = self.ask("textDocument/completion", {"textDocument": self.document, "position": position})["items"]
        assert name in [each["label"] for each in items]

    def timed(self, work, *arguments):
        def now():
            threads = Path(f"/proc/{self.server.pid}/task").glob("*/schedstat")
            return time.perf_counter() * 1000, sum(int(each.read_text().split()[0]) for each in threads) / 1e6

        before = now()
        work(*arguments)
        return [after - start for start, after in zip(before, now(), strict=True)]


def row(what, samples, most):
    clock, processor = zip(*samples, strict=True)
    figures = (statistics.median(clock), max(clock), statistics.median(processor))
    print(f"| {what} | {' | '.join(f'{each:.0f}' for each in figures)} | {most}{', MISSED' * (figures[0] > most)} |")
    return figures[0] <= most


def measure(editor):
    editor.ask("initialize", {"processId": None, "rootUri": None, "capabilities": {}})
    opened = {**editor.document, "languageId": "yaml", "version": 0, "text": VARIANT}
    editor.send("textDocument/didOpen", {"textDocument": opened})
    cold = editor.timed(editor.wait, lambda message: "diagnostics" in message.get("params", {}))
    print(f"The first findings after opening: {cold[0]:.0f} ms, with {cold[1]:.0f} ms of processor time.\n")
    print("| Milliseconds | Median | Slowest | Processor, median | Target |\n| --- | --- | --- | --- | --- |")
    for what, typed, codes in (
        ("An error in a script", "          heal(traget, 1)", ["unknown-name"]),
        ("An error in a path", "  cards.bear.copies: [2H]", ["unknown-path"]),
        ("An error goes away", "          heal(target, 1)", []),
        ("A warning", "  settings.spare_cash: 10000", ["unread-setting"]),
    ):
        samples = []
        for _ in range(ROUNDS):
            editor.findings(*((VARIANT, []) if codes else (VARIANT + "          oops", ["unknown-name"])))
            editor.type_up_to(VARIANT + typed)
            samples.append(editor.timed(editor.findings, VARIANT + typed, codes))
        yield row(what, samples, 300)
    for what, (typed, name) in COMPLETIONS.items():
        samples = []
        for _ in range(ROUNDS):
            editor.findings(VARIANT, [])
            if "pasted" not in what:
                editor.type_up_to(VARIANT + typed, keys=2)
            samples.append(editor.timed(editor.complete, VARIANT + typed, name))
        yield row(what, samples, 50)


with tempfile.TemporaryDirectory() as scratch:
    editor = Editor(Path(scratch))
    try:
        met = list(measure(editor))
    finally:
        editor.server.stdin.close()
        editor.server.wait()
sys.exit(not all(met))
