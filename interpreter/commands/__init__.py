"""Starts the `ruleplay` command. Nothing is imported until `main` is ready for Ctrl-C and for a broken installation."""

import gc
import sys

from .streams import INTERRUPTED, UNUSABLE, last_words, prepare_streams


def main() -> None:
    # Loading makes many objects that all live to the end, so searching them for garbage only costs time.
    gc.set_threshold(50_000)
    try:
        prepare_streams()
        try:
            from .application import application

            # `command_line` may start with `--%`, which PowerShell acts on and cmd passes along.
            if sys.argv[1:2] == ["--%"]:
                del sys.argv[1]
            application.main(prog_name="ruleplay")
        finally:
            gc.freeze()
            sys.stdout.flush()
    except (KeyboardInterrupt, RuntimeError) as error:
        # Python 3.11 wraps whatever interrupts the making of a class.
        if not isinstance(error, KeyboardInterrupt) and not isinstance(error.__cause__, KeyboardInterrupt):
            raise
        last_words(_described(error), INTERRUPTED)
    except (ImportError, OSError) as error:
        last_words(_described(error), UNUSABLE)


def _described(error: BaseException) -> str:
    try:
        from ..messages import Message, Words
        from ..messages.os_errors import reason_for
        from .locales import asked_language, system_language
    except ImportError as missing:  # the catalogues cannot be read either
        return f"ruleplay: {missing}"
    if isinstance(error, ImportError):
        cause = next((each for each in error.args if isinstance(each, Words)), str(error))
        message = Message("cli.incomplete-installation", cause=cause)
    elif not isinstance(error, OSError):
        message = Message("cli.interrupted")
    elif error.filename is None:
        message = Message("cli.could-not-finish", reason=reason_for(error))
    else:
        message = Message("cli.unusable-file", file=error.filename, reason=reason_for(error))
    return message.render(asked_language(sys.argv[1:]) or system_language())
