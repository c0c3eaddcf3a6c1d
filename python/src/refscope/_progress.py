"""Shows the stages of a command as a progress bar."""

import sys
import time
import warnings
from typing import Any

DELAY = 1.0  # Work that takes fewer seconds gets no bar.
PAUSE = 0.2  # Each drawing is a message to the notebook.


class ProgressBar:
    """Appears in a terminal or a notebook, and never in a log file."""

    def __init__(self) -> None:
        self._is_wanted = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
        self._due = time.monotonic() + DELAY
        self._state: dict[str, Any] = {}
        self._bar: Any = None

    def follow(self, event: dict[str, Any]) -> None:
        self._state = event

    def draw(self) -> None:
        if not self._is_wanted or not self._state or time.monotonic() < self._due:
            return
        self._due = time.monotonic() + PAUSE
        if self._bar is None:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # Without ipywidgets, tqdm complains and then draws in text.
                from tqdm.auto import tqdm
            self._bar = tqdm(total=1.0, leave=False, bar_format="{l_bar}{bar}| {elapsed}{postfix}")
        seconds = self._state.get("seconds_left")
        details = [self._state.get("detail"), seconds and f"{self._bar.format_interval(seconds)} left"]
        self._bar.n = min(1.0, max(0.0, self._state.get("fraction") or 0.0))
        self._bar.set_description_str(self._state["stage"], refresh=False)
        self._bar.set_postfix_str(", ".join(filter(None, details)))

    def close(self) -> None:
        if self._bar is not None:
            self._bar.n = 1.0  # A notebook keeps an unfinished bar on show, in red.
            self._bar.close()
