"""Makes DataFrames whose columns have the same types whatever the rows hold."""

import json
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from ._process import Json

# Text has pandas' default type and numbers have NumPy's where they can, because statsmodels takes no others.
TEXT = "text"
WHOLE = "int64"
WHOLE_OR_MISSING = "Int64"
NUMBER = "float64"
TRUTH = "bool"
TRUTH_OR_MISSING = "boolean"
OBJECT = "object"

Columns = Mapping[str, str]


def typed(kind: str, names: str) -> dict[str, str]:
    return dict.fromkeys(names.split(), kind)


def column(values: Sequence[Any], kind: str) -> pd.Series:
    return pd.Series(values, dtype=pd.Series([""]).dtype if kind == TEXT else kind)


def frame(rows: Iterable[Json], columns: Columns) -> pd.DataFrame:
    """A column "control.shift" is looked up in the nested objects, and is called control_shift."""
    rows = list(rows)
    return pd.DataFrame(
        {
            path.removeprefix("intervals.").replace(".", "_"): column([_at(row, path) for row in rows], kind)
            for path, kind in columns.items()
        }
    )


def _at(value: Any, path: str) -> Any:
    for key in path.split("."):
        value = value.get(key) if value else None
    return value


def add_columns(table: pd.DataFrame, objects: Sequence[Json], columns: Columns, prefix: str = "") -> None:
    """Adds keys that the user has named, such as features and forms."""
    for key, kind in columns.items():
        table[free_name(prefix + key, table.columns)] = column([one.get(key) for one in objects], kind)


def free_name(name: str, taken: Iterable[str]) -> str:
    """A feature may be called as a column is. It then gets an underscore, as in the program's own table."""
    names = set(taken)
    while name in names:
        name += "_"
    return name


def parse_sharing(line: bytes) -> Json:
    """Parses a mention so that equal texts, tokens and values take memory only once."""
    mention: Json = json.loads(line, object_pairs_hook=_sharing)
    mention["tokens"] = [sys.intern(token) for token in mention["tokens"]]
    return mention


def _sharing(pairs: list[tuple[str, Any]]) -> Json:
    return {sys.intern(key): sys.intern(value) if isinstance(value, str) else value for key, value in pairs}


# The program guards a cell against spreadsheets with an apostrophe, even if the cell begins with apostrophes itself.
_GUARD = re.compile(r"^'(?='*(?:\s*[=+\-@]|[\t\r]))")


def read_csv(file: Path, columns: Columns) -> pd.DataFrame:
    """Reads the first columns of one of the program's tables. Only an empty cell is missing, so "NA" stays text."""
    cells = pd.read_csv(file, dtype=object, na_filter=False, encoding="utf-8-sig", usecols=range(len(columns)))
    table = {}
    for at, (name, kind) in enumerate(columns.items()):
        texts = cells.iloc[:, at].tolist()
        values: list[Any]
        if kind == TEXT:
            empty = "" if name == "expression" else None  # A zero has an expression, of no words.
            values = [_GUARD.sub("", text) or empty for text in texts]
        elif kind in (TRUTH, TRUTH_OR_MISSING):
            values = [text == "TRUE" if text else None for text in texts]
        else:
            values = [(int if kind == WHOLE else float)(text) if text else None for text in texts]
        table[name] = column(values, kind)
    return pd.DataFrame(table)
