"""Tabletop games whose rules are data. Start with `load`."""

from importlib import import_module

TYPE_CHECKING = False  # importing `typing` takes long enough to be interrupted
if TYPE_CHECKING:
    from .messages import Finding, RulebookError
    from .runtime import (
        Decision,
        Fall,
        Game,
        IllegalChoice,
        Node,
        NoWorldFound,
        Option,
        Outcome,
        Rulebook,
        RuleFault,
        load,
    )
else:
    # Imported on first use, so that the command can start before the engine does.
    def __getattr__(name):
        if name in ("adapters", "bots"):
            return import_module(f".{name}", __name__)
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = ".messages" if name in ("Finding", "RulebookError") else ".runtime"
        globals()[name] = getattr(import_module(home, __name__), name)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = [
    "Decision",
    "Fall",
    "Finding",
    "Game",
    "IllegalChoice",
    "NoWorldFound",
    "Node",
    "Option",
    "Outcome",
    "RuleFault",
    "Rulebook",
    "RulebookError",
    "load",
]
