"""How failures and warnings reach the caller."""

import inspect
import warnings


class RefScopeError(Exception):
    """A failure, with its `cause` and `remedy`, and the `file` and `line` of bad input where there are any.

    `kind` is a short name for a program to test, such as "usage", "no-program" or "old-program".
    """

    def __init__(
        self, cause: str, remedy: str = "", kind: str = "", file: str | None = None, line: int | None = None
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.remedy = remedy
        self.kind = kind
        self.file = file
        self.line = line

    def __str__(self) -> str:
        place = "" if not self.file else f"{self.file}:{self.line}: " if self.line else f"{self.file}: "
        return f"{place}{self.cause} {self.remedy}".strip()


class RefScopeWarning(UserWarning):
    """A result needs care."""


def warn(message: str) -> None:
    """Warns at the first line outside this package, and does so each time.

    warnings.warn() would show a message once, and be silent when a notebook's cell is run again.
    """
    frame = inspect.currentframe()
    while frame and frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    file, line = (frame.f_code.co_filename, frame.f_lineno) if frame else ("refscope", 0)
    module = frame.f_globals.get("__name__", "") if frame else ""
    warnings.warn_explicit(message, RefScopeWarning, file, line, module, registry={})
