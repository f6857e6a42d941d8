"""Why the system refused to read or write a file, in words that can be translated."""

import errno

from .catalogue import Message, is_message


def reason_for(error: OSError) -> Message | str:
    """A rare cause is left in the system's own words."""
    id_ = f"os.{errno.errorcode.get(error.errno or 0, '').lower()}"
    return Message(id_) if is_message(id_) else error.strerror or str(error)
