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
    try:
        rows = predictions[columns].astype("float64").to_numpy().tolist()
    except (TypeError, ValueError) as error:
        cause = f"The predictions hold something other than numbers: {str(error).rstrip('.')}."
        remedy = "Give probabilities in every column whose name begins with p_."
        raise RefScopeError(cause, remedy, "bad-predictions") from None
    with file.open("w", encoding="utf-8") as stream:
        for mention, row in zip(predictions["id"], rows, strict=True):
            # JSON has no NaN. As null, it is refused with its line.
            shares = {name[2:]: p if math.isfinite(p) else None for name, p in zip(columns, row, strict=True)}
            stream.write(json.dumps({"id": str(mention), "probabilities": shares}) + "\n")
    return file


def write_vectors(
    layers: Mapping[str, ArrayLike | Vectors], predictions: pd.DataFrame, folder: Path
) -> dict[str, Path]:
    if not isinstance(layers, Mapping) or not all(isinstance(name, str) for name in layers):
        raise RefScopeError("The layers of vectors have no names.", 'Write vectors={"hidden": array}.', "usage")
    files = {}
    for number, (name, vectors) in enumerate(layers.items(), 1):
        if "=" in name:
            raise RefScopeError(f'The name of the layer "{name}" holds "=".', "Choose another name.", "usage")
        rows = _rows_for(predictions, name, vectors)
        try:
            array = np.ascontiguousarray(rows, "<f4")
        except (TypeError, ValueError) as error:
            cause = f'The layer "{name}" is not an array of numbers: {str(error).rstrip(".")}.'
            remedy = "Give rows of one length, with only numbers. For a sparse matrix, call .toarray()."
            raise RefScopeError(cause, remedy, "bad-vectors") from None
        files[name] = folder / f"layer-{number}.npy"
        np.save(files[name], array)
    return files


def _rows_for(predictions: pd.DataFrame, name: str, vectors: ArrayLike | Vectors) -> ArrayLike:
    """Returns a layer in the order of the predictions. A table's labels count for more than its order."""
    ids = predictions["id"]
    if isinstance(vectors, Vectors):
        if list(vectors.ids) != list(ids):
            cause = f'The ids of the layer "{name}" are not those of the predictions.'
            raise RefScopeError(cause, "Give the same mentions in the same order.", "bad-vectors")
        return vectors.array
    if not isinstance(vectors, pd.DataFrame):
        return vectors
    table = vectors.set_index("id") if "id" in vectors.columns else vectors
    found = ids.isin(table.index)
    if found.all() and table.index.is_unique:
        return np.asarray(table.loc[ids])
    if found.any() or "id" in vectors.columns:
        wrong = "several rows" if found.all() else "no row"
        mention = table.index[table.index.duplicated()][0] if found.all() else ids[~found].iloc[0]
        cause = f'The layer "{name}" has {wrong} for the mention "{mention}".'
        raise RefScopeError(cause, "Give one row for each id of the predictions.", "bad-vectors")
    if not table.index.equals(predictions.index):
        raise RefScopeError(
            f'The layer "{name}" has another index than the predictions, so its rows may belong to other mentions.',
            "Give it the column id. If its rows are in the order of the predictions, pass its .to_numpy().",
            "bad-vectors",
        )
    return np.asarray(table)


def write_feature(values: pd.Series, folder: Path) -> Path:
    """Leaves out the mentions without a value."""
    if not isinstance(values, pd.Series) or isinstance(values.index, pd.RangeIndex):
        cause = "The values are not a Series indexed by the mentions' ids."
        raise RefScopeError(cause, 'Pass a column such as mentions.set_index("id")["length"].', "usage")
    file = folder / "feature.csv"
    values.dropna().rename("value").rename_axis("id").to_csv(file, encoding="utf-8")
    return file
