"""English plurals of ids. The format itself only ever adds `s`."""

import re

ENDINGS = ((r"(s|x|z|ch|sh)$", r"\1es"), (r"([^aeiou])y$", r"\1ies"))
ENDINGS_OF_SOME = ((r"o$", "oes"), (r"fe?$", "ves"), (r"(^|_)die$", r"\1dice"))


def plurals(id_: str) -> list[str]:
    """Every spelling that an author may try, the likeliest first."""

    def spelt(endings: tuple[tuple[str, str], ...]) -> list[str]:
        return [re.sub(ending, plural, id_) for ending, plural in endings if re.search(ending, id_)]

    return [*spelt(ENDINGS), f"{id_}s", *spelt(ENDINGS_OF_SOME)]
