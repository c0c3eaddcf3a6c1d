"""A corpus with its runs and decisions."""

import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd
from numpy.typing import ArrayLike

from . import _tables
from ._arguments import PathLike, Where, absolute
from ._client import Client, result_of
from ._errors import RefScopeError, warn
from ._exchange import scratch, write_feature, write_predictions, write_vectors
from ._frames import NUMBER, TEXT, frame, parse_sharing
from ._process import Json
from ._results import Result, Vectors
from ._review import Review
from ._run import Run, id_of
from ._window import open_window


class Project:
    """A project's folder. Nothing is kept in memory, so each call sees what the window or a script has changed.

    `where` keeps the mentions that meet conditions, as in `{"form": "pronoun"}` or `["sentence_distance>=2"]`.
    `selection` is "paper" for the usual targets, "all", or "repeated".
    """

    def __init__(self, path: PathLike, *, threads: int | None = None) -> None:
        """Opens a project. `threads` limits each of its commands; the default is one for each core, up to 8."""
        self._client = Client(absolute(path), threads)
        self.review = Review(self._client)
        self._client.open("features", {})  # A wrong folder fails here, and not at some later call.

    @classmethod
    def create(
        cls,
        path: PathLike,
        corpus: PathLike,
        *,
        language: str | None = None,
        seed: int | None = None,
        threads: int | None = None,
    ) -> "Project":
        """Makes a project for a corpus's folder or file. `seed` fixes the split of a corpus that has none."""
        client = Client(absolute(path), threads)
        client.open("new", {"language": language, "seed": seed}, absolute(corpus))
        project = cls.__new__(cls)  # Opening it would read the corpus again, and repeat its warnings.
        project._client = client
        project.review = Review(client)
        return project

    @property
    def path(self) -> Path:
        return self._client.path

    def __fspath__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        return f"Project({str(self.path)!r})"

    def stats(self, *, selection: str = "all") -> Result:
        """Counts the texts, mentions and forms in each split, with the decisions applied."""
        return result_of(self._client.execute("stats", {"selection": selection}), _tables.stats)

    def mentions(
        self, split: str | None = None, *, selection: str = "all", where: Where | None = None, context: int | None = 50
    ) -> pd.DataFrame:
        """Lists the mentions, with a column for each feature. `tokens` and `token` are what a model may read.

        `text` is cut to `context` words on each side, and begins at `offset` in the whole text. None keeps it whole.
        """
        options = {"split": split, "selection": selection, "where": where, "context": context}
        rows = self._client.execute("mentions", options, parse=parse_sharing).lines
        if not rows:
            return _tables.mentions(rows, _tables.feature_types(self._features()))
        features = {name: TEXT if isinstance(value, str) else NUMBER for name, value in rows[0]["features"].items()}
        return _tables.mentions(rows, features)

    def table(
        self,
        split: str | None = None,
        *,
        run: Run | str | None = None,
        selection: str = "paper",
        where: Where | None = None,
    ) -> pd.DataFrame:
        """Returns the tidy table for statistics, with distances, features and the answers of `run`.

        It has every mention, and the column `selected` says which belong to the selection.
        """
        options = {"split": split, "run": id_of(run), "selection": selection, "where": where}
        with scratch() as folder:
            names = self._client.execute("table", {**options, "out": folder / "table.csv"}).value["columns"]
            return _tables.tidy(folder / "table.csv", names, _tables.feature_types(self._features()))

    def features(self) -> pd.DataFrame:
        """Lists the features, with their definitions."""
        return frame(self._features(), _tables.FEATURES)

    def add_feature(self, name: str, values: pd.Series, *, reads_expression: bool = False) -> None:
        """Stores a feature of your own. `values` is indexed by the mentions' ids, and numbers make a numeric one.

        Set `reads_expression` if the values come from the mention's own words, so that no model of the form gets them.
        """
        numeric = pd.api.types.is_numeric_dtype(values) and not pd.api.types.is_bool_dtype(values)
        with scratch() as folder:
            options = {"name": name, "numeric": numeric, "reads_expression": reads_expression}
            self._client.execute("features", {"add": write_feature(values, folder), **options})

    def surprisal(
        self, model: PathLike | None = None, *, suffix: str | None = None, precision: str | None = None
    ) -> list[str]:
        """Adds the features Surprisal and Predictability, and returns their names.

        `model` is a causal language model's name on the Hugging Face hub, or a folder.
        """
        reply = self._client.execute("surprisal", {"model": model, "suffix": suffix, "precision": precision})
        return list(reply.value["features"])

    def regress(
        self,
        formula: str,
        *,
        split: str | None = None,
        selection: str = "paper",
        where: Where | None = None,
        reference: Mapping[str, str] | None = None,
        cluster: str = "text",
    ) -> Result:
        """Fits a logistic regression such as "pronoun ~ DisStat + Syn", with errors clustered by "text" or "entry"."""
        options = {"split": split, "selection": selection, "where": where, "reference": reference, "cluster": cluster}
        return self._client.analyse("regress", {"formula": formula, **options}, _tables.regression)

    def train(
        self,
        model: str,
        /,
        *,
        ways: int | None = None,
        selection: str = "paper",
        seed: int | None = None,
        **settings: object,
    ) -> Run:
        """Trains and stores a model such as "lexical" or "c-rnn". Other keywords are its options, as in `epochs=5`."""
        options = _training(model, ways, selection, seed, settings)
        return Run(self._client, self._client.execute("train", options).value)

    def crossval(
        self,
        model: str,
        /,
        *,
        folds: int = 10,
        all_splits: bool = False,
        ways: int | None = None,
        selection: str = "paper",
        seed: int | None = None,
        **settings: object,
    ) -> Result:
        """Cross-validates a model on train, or on every text. The table has the pooled scores. No run is stored."""
        options = _training(model, ways, selection, seed, settings)
        reply = self._client.execute("crossval", {**options, "folds": folds, "all_splits": all_splits})
        return result_of(reply, _tables.crossval)

    def import_run(
        self,
        name: str,
        predictions: pd.DataFrame,
        *,
        vectors: Mapping[str, ArrayLike | Vectors] | None = None,
        selection: str = "paper",
    ) -> Run:
        """Stores the answers of your own model as a run.

        `predictions` has the column id, and the probability of each class in a column such as `p_pronoun`. `vectors`
        names the layers from the input onwards. Each is an array with a row for each row of `predictions`, in their
        order, or a DataFrame whose index or column id has the mentions' ids, in any order.
        """
        with scratch() as folder:
            options = {
                "name": name,
                "selection": selection,
                "predictions": write_predictions(predictions, folder),
                "vectors": write_vectors({} if vectors is None else vectors, predictions, folder),
            }
            return Run(self._client, self._client.execute("import-run", options).value)

    def runs(self) -> pd.DataFrame:
        """Lists the runs, oldest first. A run is `stale` if labels or texts have changed since it was made."""
        return frame(self._client.execute("runs", {}).lines, _tables.RUNS)

    def run(self, name: str = "latest") -> Run:
        """Finds a run by its id, by the name it was imported under, by a beginning of its id, or as "latest"."""
        runs = self._client.execute("runs", {}).lines
        found = runs[-1:] if name == "latest" else [one for one in runs if one["run"] == name]
        found = found or [one for one in runs if one.get("name") == name]
        found = found or [one for one in runs if one["run"].startswith(name)]
        if len(found) != 1:
            ids = ", ".join(one["run"] for one in found or runs)
            cause = f'{"Several runs fit" if found else "No run fits"} the name "{name}".'
            raise RefScopeError(cause, f"Use one of: {ids}." if ids else "Train or import one first.", "usage")
        run = Run(self._client, found[0])
        for notice in run.info["notices"]:
            if notice not in self._client.warned_on_opening:
                warn(notice)
        if run.info["stale"]:
            warn(f"Labels or texts have changed since run {run.id} was made, so its stored scores are out of date.")
        return run

    def diff(self, first: Run | str, second: Run | str, *, seed: int | None = None) -> Result:
        """Tests whether the second run scores better than the first, by a paired bootstrap."""
        return result_of(self._client.execute("diff", {"seed": seed}, id_of(first), id_of(second)), _tables.difference)

    def compare(self, old: Run | str, new: Run | str) -> Result:
        """Scores the runs from before and after some corrections, each against the old labels and the new."""
        return result_of(self._client.execute("compare", {}, id_of(old), id_of(new)), _tables.comparison)

    def show(
        self, mention: str | None = None, *, run: Run | str | None = None, view: str | None = None
    ) -> "subprocess.Popen[bytes]":
        """Opens the window on a mention's id, and returns its process without waiting for it to close."""
        return open_window(self.path, {"mention": mention, "run": id_of(run), "view": view})

    def call(self, command: str, /, *arguments: object, **options: object) -> list[Any]:
        """Runs any command on this project, as `refscope.call` does."""
        return self._client.execute(command, options, *arguments).lines

    def _features(self) -> list[Json]:
        return list(self._client.execute("features", {}).value["features"])


def _training(
    model: str, ways: int | None, selection: str, seed: int | None, settings: Mapping[str, object]
) -> dict[str, object]:
    """Returns the options that say what to train."""
    given = {key: value for key, value in settings.items() if value is not None}
    return {"model": model, "ways": ways, "selection": selection, "seed": seed, "set": given}
