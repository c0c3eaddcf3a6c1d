"""The columns of the table that each command's JSON becomes."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from ._frames import (
    NUMBER,
    OBJECT,
    TEXT,
    TRUTH,
    TRUTH_OR_MISSING,
    WHOLE,
    WHOLE_OR_MISSING,
    Columns,
    add_columns,
    frame,
    free_name,
    read_csv,
    typed,
)
from ._process import Json

_NO_VALUE = "(no value)"  # It stands for a mention that a feature of the user's own leaves out.
_BRIEF = typed(NUMBER, "accuracy macro_f1")
_SCORES = typed(
    NUMBER,
    "accuracy intervals.accuracy.low intervals.accuracy.high macro_f1 intervals.macro_f1.low intervals.macro_f1.high "
    "majority.accuracy majority.macro_f1",
)
_COUNTS = typed(WHOLE, "mentions texts")
_PLACE = {"text": TEXT, **typed(WHOLE_OR_MISSING, "start end"), "tokens": OBJECT, "token": WHOLE}

FEATURES = {**typed(TEXT, "name definition"), "values": OBJECT, **typed(TRUTH, "numeric reads_expression")}
RUNS = {
    **typed(TEXT, "run model name created selection"),
    **typed(WHOLE, "ways seed"),
    **typed(NUMBER, "dev.accuracy dev.macro_f1 test.accuracy test.macro_f1 seconds"),
    "stale": TRUTH,
}
EDITS = {**typed(TEXT, "id mention entity"), **_PLACE, "mentions": OBJECT}
SUSPECTS = {
    **typed(TEXT, "id entity expression form suggested reason rule group"),
    "score": NUMBER,
    "acceptable": TRUTH,
    **typed(WHOLE, "group_size rule_answered rule_accepted"),
    **typed(TEXT, "repair.kind repair.entity repair.expression"),
    **typed(WHOLE_OR_MISSING, "repair.start repair.end"),
    "answers": OBJECT,
}
COMMENTS = {**typed(TEXT, "id author time text reply_to"), "mentions": OBJECT}


def feature_types(features: Sequence[Json]) -> Columns:
    return {one["name"]: NUMBER if one["numeric"] else TEXT for one in features}


def mentions(rows: Sequence[Json], features: Columns) -> pd.DataFrame:
    columns = {
        **typed(TEXT, "id text_id split category entity expression form suggested no_choice"),
        **_PLACE,
        "offset": WHOLE,
    }
    table = frame(({"offset": 0, **row} for row in rows), columns)
    values = [{name: value for name, value in row["features"].items() if value != _NO_VALUE} for row in rows]
    add_columns(table, values, features)
    answers = [row.get("answers", {}) for row in rows]
    add_columns(table, answers, {form: NUMBER for one in answers for form in one}, "answers_")
    return table


def tidy(file: Path, names: Sequence[str], features: Columns) -> pd.DataFrame:
    known = {
        **typed(TEXT, "id expression text text_id entry split category entity entity_type form"),
        **typed(WHOLE, "sentence position earlier_mentions"),
        **typed(NUMBER, "pronominal sentence_distance token_distance mention_distance"),
        "selected": TRUTH,
    }
    of_run = {"predicted": TEXT, **typed(TRUTH_OR_MISSING, "correct held_out")}
    for name, kind in [*features.items(), *of_run.items()]:
        known[free_name(name, known)] = kind
    return read_csv(file, {name: known.get(name, NUMBER if name.startswith("p_") else TEXT) for name in names})


def predictions(rows: Sequence[Json], first: Columns, classes: Sequence[str]) -> pd.DataFrame:
    table = frame(rows, {**first, "predicted": TEXT})
    add_columns(table, [row["probabilities"] for row in rows], dict.fromkeys(classes, NUMBER), "p_")
    return table


def stats(result: Json) -> pd.DataFrame:
    rows = [{"split": name, **split} for name, split in result["splits"].items()]
    table = frame(rows, {"split": TEXT, **typed(WHOLE, "texts mentions unlabelled")})
    add_columns(table, [row["forms"] for row in rows], {form: WHOLE for row in rows for form in row["forms"]})
    return table


def evaluation(result: Json) -> pd.DataFrame:
    groups = result.get("groups", {name: result[name] for name in ("seen", "unseen", "no_choice")})
    rows = [{**scores, "group": name} for name, scores in groups.items() if scores]
    return frame(rows, {"group": TEXT, **_COUNTS, **_SCORES, "calibration.error": NUMBER})


def crossval(result: Json) -> pd.DataFrame:
    return frame([result], {**_COUNTS, **_SCORES})


def comparison(result: Json) -> pd.DataFrame:
    rows = [
        {**scores, "labels": age, "model": model.removesuffix("_model")}
        for age in ("old", "new")
        for model, scores in result[f"{age}_labels"].items()
    ]
    return frame(rows, {**typed(TEXT, "labels model"), **_BRIEF})


def difference(result: Json) -> pd.DataFrame:
    rows = [
        {"score": score, "first": result["first"][score], "second": result["second"][score], **result[score]}
        for score in _BRIEF
    ]
    return frame(rows, {"score": TEXT, **typed(NUMBER, "first second gain low high p"), "texts": WHOLE})


def regression(result: Json) -> pd.DataFrame:
    return frame(
        result["terms"], {**typed(TEXT, "name label"), **typed(NUMBER, "estimate error odds_ratio low high p")}
    )


def probes(result: Json) -> pd.DataFrame:
    rows = [
        {**probe, "feature": feature, "series": step.get("name")}
        for step in result.get("series", [result])
        for feature, probe in step["probes"].items()
    ]
    controls = "untrained.macro_f1 control.accuracy selectivity mdl.bits mdl.prior_bits"
    columns = {
        **typed(TEXT, "series feature finding" if "series" in result else "feature finding"),
        **_SCORES,
        **typed(NUMBER, "entity_only.macro_f1 position_only.macro_f1 output_only.macro_f1"),
        **typed(NUMBER, controls if any("control" in row for row in rows) else ""),
        "texts": WHOLE,
        "verdict": TEXT,
    }
    return frame(rows, columns)


def erasure(result: Json) -> pd.DataFrame:
    numbers = "probe_before.macro_f1 probe_after.macro_f1 task_before.macro_f1 task_after.macro_f1 within_forms.shift"
    return frame(
        [result], {"feature": TEXT, **typed(TRUTH, "used complete"), **typed(NUMBER, numbers), "verdict": TEXT}
    )


def interventions(result: Json) -> pd.DataFrame:
    columns = {
        **typed(TEXT, "change finding"),
        **_COUNTS,
        **typed(NUMBER, "before after shift low high control.shift effect.size effect.low effect.high"),
        **typed(WHOLE, "flipped left_out"),
        "verdict": TEXT,
    }
    return frame(result.get("changes", [result]), columns)


def findings(result: Json) -> pd.DataFrame:
    return frame(result["features"], typed(TEXT, "feature readable beyond_baselines acted_on summary"))


def realisation(result: Json) -> pd.DataFrame:
    return frame(result["mentions"], {**typed(TEXT, "entity produced form"), "alternatives": OBJECT})


def outcome(result: Json) -> pd.DataFrame:
    return frame([result], typed(WHOLE, "changed mentions"))


def export(result: Json) -> pd.DataFrame:
    return frame([result], typed(WHOLE, "files changed"))
