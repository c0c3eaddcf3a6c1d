"""Calls commands on one project."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from ._exchange import scratch
from ._process import Json, Reply, execute
from ._results import Figure, Result

Tabulate = Callable[[Json], pd.DataFrame]


def result_of(reply: Reply, tabulate: Tabulate, figures: Mapping[str, Figure] | None = None) -> Result:
    return Result(reply.value, tabulate(reply.value), figures or {}, reply.warnings)


@dataclass(frozen=True)
class Client:
    """Holds what every command on a project is given."""

    path: Path
    threads: int | None
    # Every command repeats the warnings on the project itself. So many copies would hide those on the result.
    warned_on_opening: set[str] = field(default_factory=set)

    def open(self, command: str, options: Mapping[str, object], *arguments: object) -> None:
        self.warned_on_opening.update(self.execute(command, options, *arguments).warnings)

    def execute(self, command: str, options: Mapping[str, object], *arguments: object, **handling: Any) -> Reply:
        options = {"threads": self.threads, **options}
        return execute(command, [self.path, *arguments], options, known=self.warned_on_opening, **handling)

    def analyse(self, command: str, options: Mapping[str, object], tabulate: Tabulate) -> Result:
        """Runs a command that takes --out, and keeps the figures that it draws."""
        with scratch() as folder:
            reply = self.execute(command, {**options, "out": folder})
            figures = {file.stem: Figure(file.read_text(encoding="utf-8")) for file in sorted(folder.glob("*.svg"))}
        return result_of(reply, tabulate, figures)
