class InputError(ValueError):
    """A file, puzzle, option or setting is bad, or past the limits."""


class Unfinished(RuntimeError):
    """The call ended without its answer, as when a diagram outgrows the memory."""


class Stopped(Unfinished):
    """The call timed out."""

    count: int = 0
    """The solutions that a search had found by then."""


# So that a traceback gives the names that a handler needs.
InputError.__module__ = Unfinished.__module__ = Stopped.__module__ = "pips"
