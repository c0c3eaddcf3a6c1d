"""A trained or imported model, and the questions that can be put to it."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from . import _tables
from ._arguments import Names, PathLike, Where, absolute
from ._client import Client, result_of
from ._errors import RefScopeError, warn
from ._exchange import scratch, write_predictions
from ._frames import NUMBER, TEXT, TRUTH, frame, parse_sharing, read_csv, typed
from ._results import Result, Vectors, page


class Run:
    """A stored run. It comes from `train`, `import_run` or `run` of a Project.

    `info` has its settings, and its scores as they were when it was made.
    """

    def __init__(self, client: Client, info: Mapping[str, Any]) -> None:
        self._client = client
        self.info = info
        self.id: str = info["run"]
        self.classes: list[str] = info["dev"]["labels"]

    def __repr__(self) -> str:
        return f"<Run {self.id}>"

    def _repr_html_(self) -> str:
        rows = [{**self.info[split], "split": split} for split in ("dev", "test") if self.info[split]]
        scores = frame(rows, {"split": TEXT, **typed(NUMBER, "accuracy macro_precision macro_recall macro_f1")})
        return page([f"Run {self.id}"], scores, self.info["notices"], {})

    def predictions(self, split: str | None = None, *, selection: str | None = None) -> pd.DataFrame:
        """Lists each mention's labelled `form`, the `predicted` one, and probabilities such as `p_pronoun`.

        Without a split it includes train. The default selection is the run's own.
        """
        options = {"run": self.id, "split": split, "selection": selection or self.info["selection"]}
        # The notes tell of mentions that have no answer, or that the run's scores do not count.
        reply = self._client.execute("predict", options, on_note=warn)
        return _tables.predictions(reply.lines, {"id": TEXT, "form": TEXT, "scored": TRUTH}, self.classes)

    def predict(self, text: str) -> pd.DataFrame:
        """Predicts the forms in a text such as "[Alan_Bean] flew . [Alan_Bean] landed ."."""
        reply = self._client.execute("predict", {"run": self.id, "text": text})
        return _tables.predictions(reply.lines, {"entity": TEXT}, self.classes)

    def evaluate(self, *, by: str | None = None) -> Result:
        """Scores the run against today's labels, with intervals. `by` names a feature or a column such as "genre"."""
        return self._client.analyse("evaluate", {"run": self.id, "by": by}, _tables.evaluation)

    def probe(
        self,
        features: Names | None = None,
        *,
        controls: bool = False,
        layer: str | None = None,
        across: str | None = None,
        mlp: bool = False,
        later: bool = False,
        where: Where | None = None,
        selection: str | None = None,
        seed: int | None = None,
    ) -> Result:
        """Measures how well features can be read off the vectors. `across` is "layers", "epochs" or "runs"."""
        options = {
            "run": self.id,
            "feature": features,
            "controls": controls,
            "layer": layer,
            "across": across,
            "mlp": mlp,
            "later": later,
            "where": where,
            "selection": selection or self.info["selection"],
            "seed": seed,
        }
        return self._client.analyse("probe", options, _tables.probes)

    def erase(
        self, feature: str, *, later: bool = False, where: Where | None = None, seed: int | None = None
    ) -> Result:
        """Erases a feature from the last layer, and measures whether the answers depended on it."""
        options = {"run": self.id, "feature": feature, "later": later, "where": where, "seed": seed}
        return self._client.analyse("erase", options, _tables.erasure)

    def vectors(self, split: str | None = None, *, layer: str | None = None, selection: str | None = None) -> Vectors:
        """Returns the mentions' ids and their vectors. The defaults are the last layer and the run's selection."""
        options = {"run": self.id, "split": split, "layer": layer, "selection": selection or self.info["selection"]}
        with scratch() as folder:
            self._client.execute("represent", {**options, "out": folder})
            ids = read_csv(folder / "mentions.csv", typed(TEXT, "row id"))["id"]
            return Vectors(pd.Index(ids), np.load(folder / "vectors.npy"))

    def intervene(
        self,
        change: str | None = None,
        *,
        model: Callable[[pd.DataFrame], pd.DataFrame] | None = None,
        split: str | None = None,
        where: Where | None = None,
        all_mentions: bool = False,
        probes: bool = True,
        seed: int | None = None,
    ) -> Result:
        """Edits the texts by a change such as "replace-antecedent", or by all five, and measures what follows.

        An imported run needs `model`. That function gets the edited texts, with `id`, `tokens` and `token` as in
        `Project.mentions`, and returns its predictions as `Project.import_run` takes them.
        """
        if (model is None) == (self.info["model"] == "imported"):
            raise RefScopeError(
                f"Run {self.id} was {'imported' if model is None else 'not imported'}.",
                "Pass model=, a function that answers the edited texts, for an imported run and for no other.",
                "usage",
            )
        options: dict[str, object] = {
            "run": self.id,
            "change": change,
            "split": split,
            "where": where if where is None or isinstance(where, str | Mapping) else list(where),  # It is read twice.
            "all_mentions": all_mentions,
            "no_probes": not probes,
            "seed": seed,
        }
        with scratch() as folder:
            if model is not None:
                self._client.execute("intervene", {**options, "export": folder / "edits.jsonl"})
                with (folder / "edits.jsonl").open("rb") as lines:
                    edits = frame(map(parse_sharing, lines), _tables.EDITS)
                if edits.empty:
                    remedy = "Try another split, fewer conditions, or all_mentions=True."
                    raise RefScopeError("No mention fits the change, so no text was edited.", remedy, "usage")
                options["predictions"] = write_predictions(model(edits), folder)
            return self._client.analyse("intervene", options, _tables.interventions)

    def findings(self, features: Names | None = None, *, seed: int | None = None) -> Result:
        """Says of each feature whether it is readable, beyond the baselines, and acted on."""
        return self._client.analyse("findings", {"run": self.id, "feature": features, "seed": seed}, _tables.findings)

    def realise(
        self,
        text: str,
        *,
        form: str | None = None,
        forms_from: "Run | str | None" = None,
        entities: PathLike | None = None,
    ) -> Result:
        """Writes the mentions of a text such as "[Alan_Bean] flew.", with a run of the model "words".

        The key "text" has the whole, and the table has each mention's words.
        """
        options = {
            "run": self.id,
            "text": text,
            "form": form,
            "forms_from": id_of(forms_from),
            "entities": None if entities is None else absolute(entities),
        }
        reply = self._client.execute("realise", options)
        for mention in reply.value["mentions"]:
            if mention.get("gender_unknown"):
                reply.warn(f"No table says that {mention['entity']} is male or female, so it gets no pronoun.")
            elif mention.get("form_missed"):
                reply.warn(f"The model has no words of that form for {mention['entity']}.")
        return result_of(reply, _tables.realisation)

    def call(self, command: str, /, *arguments: object, **options: object) -> list[Any]:
        """Runs any command on this run, as `refscope.call` does."""
        return self._client.execute(command, {"run": self.id, **options}, *arguments).lines


def id_of(run: Run | str | None) -> str | None:
    return run.id if isinstance(run, Run) else run
