"""Mentions and the tidy table as DataFrames."""

import json

import pandas as pd
import pytest

import refscope

from .support import DEMO


def test_mentions_agree_with_the_counts(demo):
    mentions = demo.mentions()
    counts = demo.stats().table.set_index("split")
    assert mentions.groupby("split").size().to_dict() == counts["mentions"].to_dict()
    assert (mentions["form"] == "pronoun").sum() == counts["pronoun"].sum()
    assert refscope.stats(DEMO)["texts"] == 300
    assert set(demo.features()["name"]) < set(mentions.columns)


def test_no_rows_give_the_same_columns_and_types(demo, lexical):
    nothing = {"search": "qqqqq"}
    for table in (demo.mentions, lambda **where: demo.table(run=lexical, **where)):
        empty = table(where=nothing)
        assert empty.empty
        assert empty.dtypes.to_dict() == table().dtypes.to_dict()


def test_text_stays_text(awkward):
    project, words = awkward
    for table in (project.mentions(where={"form": "name"}), project.table(where="form=name")):
        for column in ("expression", "entity", "text_id", "category"):
            assert sorted(table[column]) == sorted(words)
    assert list(project.table()["id"]) == list(project.mentions()["id"])


def test_long_texts_are_cut_or_shared(tmp_path):
    text = "Zoë🙂 sat down there. " * 200
    spans = [{"span": [at, at + 4], "entity": "Zoë", "form": "name"} for at in range(0, len(text), 21)]
    (tmp_path / "long.jsonl").write_text(json.dumps({"id": "a", "split": "train", "text": text, "mentions": spans}))
    project = refscope.Project.create(tmp_path / "study", tmp_path / "long.jsonl", threads=1)
    cut, whole = project.mentions(), project.mentions(context=None)
    assert cut["text"].str.len().max() < 600
    assert {one.text[one.start : one.end] for one in cut.itertuples()} == {"Zoë🙂"}
    assert list(cut["offset"] + cut["start"]) == list(whole["start"]) == list(range(0, len(text), 21))
    assert len({id(one) for one in whole["text"]}) == 1


def test_tidy_table_has_the_answers_of_a_run(demo, lexical):
    table = demo.table("test", run=lexical).query("selected")
    assert 100 * table["correct"].mean() == pytest.approx(lexical.info["test"]["accuracy"], abs=0.01)
    assert list(table["p_pronoun"]) == pytest.approx(list(lexical.predictions("test")["p_pronoun"]), abs=1e-5)
    assert list(table["sentence_distance"].isna()) == list(table["earlier_mentions"] == 0)


def test_own_features_keep_their_type_and_displace_no_column(project):
    ids = project.mentions()["id"]
    project.add_feature("position", pd.Series([0.5, 2.0, None], index=ids[:3]))
    project.add_feature("Code", pd.Series(["01", "02"], index=ids[:2]))
    table, mentions = project.table(), project.mentions()
    assert table["position"].dtype == "int64"
    for numbers in (table["position_"], mentions["position"]):
        assert numbers.dtype == "float64"
        assert list(numbers.dropna()) == [0.5, 2.0]
    for codes in (table["Code"], mentions["Code"]):
        assert list(codes.dropna()) == ["01", "02"]


def test_a_list_of_values_is_refused_and_does_not_just_match_nothing(demo):
    with pytest.raises(refscope.RefScopeError, match='"expression" takes one value'):
        demo.mentions(where={"expression": ["he", "she"]})


def test_a_feature_needs_ids(project):
    mentions = project.mentions()
    for values in (mentions["token"], mentions["token"].to_numpy(), mentions[["id", "token"]]):
        with pytest.raises(refscope.RefScopeError, match="set_index"):
            project.add_feature("Place", values)
