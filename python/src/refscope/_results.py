"""What analyses return, and how it looks in a notebook."""

import base64
import html
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ._arguments import PathLike


@dataclass(frozen=True)
class Figure:
    """A chart, which shows in a notebook."""

    svg: str = field(repr=False)

    def save(self, path: PathLike) -> None:
        """Writes the chart to a file whose name ends in .svg."""
        if Path(path).suffix.lower() != ".svg":
            raise ValueError(f'A figure is saved as SVG, so "{path}" must end in .svg.')
        Path(path).expanduser().write_text(self.svg, encoding="utf-8")

    def _repr_svg_(self) -> str:
        return self.svg


class Vectors(NamedTuple):
    """Row i of `array` is the vector of the mention `ids[i]`."""

    ids: pd.Index
    array: NDArray[np.float32]


class Result(Mapping[str, Any]):
    """The JSON of a command as a mapping, with its main numbers as `table`, its `figures` and its `warnings`."""

    def __init__(
        self, data: Mapping[str, Any], table: pd.DataFrame, figures: Mapping[str, Figure], warnings: Iterable[str]
    ) -> None:
        self._data = data
        self.table = table
        self.figures = dict(figures)
        self.warnings = list(warnings)

    def __getitem__(self, key: str) -> Any:
        return self._data[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._data)

    def __len__(self) -> int:
        return len(self._data)

    def __repr__(self) -> str:
        lead, table, notes = self._layout()
        return "\n".join([*lead, table.to_string(index=False), *notes])

    def _repr_html_(self) -> str:
        return page(*self._layout(), self.figures)

    def _layout(self) -> tuple[list[str], pd.DataFrame, list[str]]:
        """Returns the lines above the table, the table, and the lines below, where whole sentences read better."""
        lead = [self._data[key] for key in ("text", "formula") if key in self._data]
        long = [name for name in ("verdict", "summary") if name in self.table]
        names = [name for name in ("series", "feature", "change") if name in self.table]
        rows = self.table.to_dict("records")
        notes = [f"{', '.join(row[name] for name in names)}: {row[key]}" for key in long for row in rows if names]
        notes += [f"Warning: {warning}" for warning in self.warnings]
        # The alternatives of a realised mention would make each row hundreds of characters wide.
        hidden = [*(long if names else []), "alternatives"]
        return lead, self.table.drop(columns=hidden, errors="ignore"), notes


def page(lead: Iterable[str], table: pd.DataFrame, notes: Iterable[str], figures: Mapping[str, Figure]) -> str:
    """Returns HTML in which no text of a corpus counts as markup, nor as mathematics between dollar signs."""
    parts = [f"<p>{html.escape(text)}</p>" for text in lead]
    parts.append(table.to_html(index=False, escape=True, border=0))
    parts += [f"<p>{html.escape(text)}</p>" for text in notes]
    for name, figure in figures.items():
        source = "data:image/svg+xml;base64," + base64.b64encode(figure.svg.encode()).decode()
        parts.append(f'<img alt="{html.escape(name)}" style="max-width:100%;background:#fff" src="{source}">')
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'
