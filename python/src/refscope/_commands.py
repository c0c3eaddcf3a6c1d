"""The commands that need no project."""

import sys
from pathlib import Path
from typing import Any

from . import _tables
from ._arguments import PathLike, absolute
from ._client import result_of
from ._process import execute
from ._results import Result


def fetch(name: str, *, to: PathLike | None = None, mirror: str | None = None) -> Path:
    """Downloads a corpus such as "webnlg" or "gum" unless it is there already, and returns its folder.

    The makers' credit and licence are printed on standard error.
    """
    options = {"to": None if to is None else absolute(to), "mirror": mirror}
    return Path(execute("fetch", [name], options, on_note=lambda note: print(note, file=sys.stderr)).value["path"])


def stats(source: PathLike, *, selection: str = "all", language: str | None = None) -> Result:
    """Counts the texts, mentions and forms in each split of a corpus. The key "problems" lists its faults."""
    return result_of(
        execute("stats", [absolute(source)], {"selection": selection, "language": language}), _tables.stats
    )


def call(command: str, /, *arguments: object, **options: object) -> list[Any]:
    """Runs any command of refscope-cli, and returns a list with the JSON of each line that it prints.

    `dry_run=True` stands for `--dry-run`, `feature=["A", "B"]` for `--feature A --feature B`, `set={"epochs": 2}` for
    `--set epochs=2`, and `from_="Ann"` for `--from Ann`. An option that is None or False is left out.
    """
    return execute(command, arguments, options).lines
