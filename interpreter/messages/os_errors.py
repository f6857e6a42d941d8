"""Why the system refused to read or write a file, in words that can be translated."""

import errno

from .catalogue import Message, known_or


def reason_for(error: OSError) -> Message | str:
    """A rare cause is left in the system's own words."""
    return known_or(f"os.{errno.errorcode.get(error.errno or 0, '').lower()}", error.strerror or str(error))
