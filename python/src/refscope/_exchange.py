"""The temporary files in which tables and arrays travel to the program and back."""

import json
import math
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from ._errors import RefScopeError
from ._results import Vectors


@contextmanager
def scratch() -> Iterator[Path]:
    """Gives a folder for one call. An error on a file in it keeps only the file's name, since the folder is gone."""
    with tempfile.TemporaryDirectory(prefix="refscope-") as folder:
        try:
            yield Path(folder)
        except RefScopeError as error:
            if error.file and Path(error.file).is_relative_to(folder):
                error.file = Path(error.file).name
            raise


def write_predictions(predictions: pd.DataFrame, folder: Path) -> Path:
    """Writes a line for each row, so that an error's line is the row's number, from 1."""
    names = [str(name) for name in predictions.columns] if isinstance(predictions, pd.DataFrame) else []
    columns = [name for name in names if name.startswith("p_")]
    if "id" not in names or not columns or len(set(names)) < len(names):
        raise RefScopeError(
            "The predictions are not a DataFrame with the right columns.",
            "Give it the column id, and one for each class, such as p_name and p_pronoun. Use no name twice.",
            "bad-predictions",
        )
    file = folder / "predictions.jsonl"
    rows = predictions[columns].astype("float64").to_numpy().tolist()
    with file.open("w", encoding="utf-8") as stream:
        for mention, row in zip(predictions["id"], rows, strict=True):
            # JSON has no NaN. As null, it is refused with its line.
            shares = {name[2:]: p if math.isfinite(p) else None for name, p in zip(columns, row, strict=True)}
            stream.write(json.dumps({"id": str(mention), "probabilities": shares}) + "\n")
    return file


def write_vectors(layers: Mapping[str, ArrayLike | Vectors], ids: pd.Series, folder: Path) -> dict[str, Path]:
    files = {}
    for number, (name, vectors) in enumerate(layers.items(), 1):
        if "=" in name:
            raise RefScopeError(f'The name of the layer "{name}" holds "=".', "Choose another name.", "usage")
        if isinstance(vectors, Vectors) and list(vectors.ids) != list(ids):
            cause = f'The ids of the layer "{name}" are not those of the predictions.'
            raise RefScopeError(cause, "Give the same mentions in the same order.", "bad-vectors")
        files[name] = folder / f"layer-{number}.npy"
        np.save(files[name], np.ascontiguousarray(vectors.array if isinstance(vectors, Vectors) else vectors, "<f4"))
    return files


def write_feature(values: pd.Series, folder: Path) -> Path:
    """Leaves out the mentions without a value."""
    file = folder / "feature.csv"
    values.dropna().rename("value").rename_axis("id").to_csv(file, encoding="utf-8")
    return file
