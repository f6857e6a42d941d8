"""Any bytes in a file must give a rulebook or a placed finding. See docs/testing.md for how to run this."""

import re
import shutil
import tempfile
from pathlib import Path

from harness import ARENA, fuzz, play_a_little
from ruleplay import RulebookError, load
from ruleplay.source.files import shipped_files

VARIANTS = [
    "extends: arena.yaml\nchange:\n  settings.bonus: 2\n  cards.beer.name: {ko: 맥주}\nremove: [cards.barrel]\n",
    "extends: [arena.yaml]\nadd:\n  cards.ale: &a {like: beer, copies: 2}\n  cards.gin: *a\n  settings.sizes: [4]\n",
    "extends: arena.yaml\nexamples:\n  one: {given: {p1: {hand: [beer]}}, play: [p1 beer], expect: p1.life == 4}\n",
    "format: 1\nname: x\nplayers: [1, 2]\nrules:\n  game: |\n    end(over)\nendings:\n  over: {winners: p1}\n",
]
WORDS = ["<<", "*a", "&a ", "!!set ", "? ", "- ", "|", ">-", "\t", "~", "'", '"', "---\n", "9" * 30, "\ufeff", "\u2028"]


def main():
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(ARENA, folder)
        file = Path(folder, "fuzzed.yaml")

        def test(data):
            file.write_bytes(data)
            try:
                play_a_little(load(file))
            except RulebookError as error:
                assert str(error) and all(each.place.line > 0 and each.place.column > 0 for each in error.findings)

        # Loading a large game under every variant would leave time for only a few thousand runs.
        texts = (path.read_text(encoding="utf-8") for path in shipped_files().values())
        shipped = [re.sub("(?m)^extends: .*", "extends: arena.yaml", text) for text in texts if len(text) < 5_000]
        fuzz(test, [ARENA.read_text(encoding="utf-8"), *VARIANTS, *shipped], WORDS)


if __name__ == "__main__":
    main()
