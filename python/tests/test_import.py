"""Runs of a model that lives in Python."""

import numpy as np
import pandas as pd
import pytest

import refscope


def by_givenness(mentions):
    """Says pronoun just where the entity has occurred before."""
    given = np.array([one.tokens[one.token] in one.tokens[: one.token] for one in mentions.itertuples()], dtype=float)
    return pd.DataFrame({"id": mentions["id"], "p_pronominal": given, "p_non-pronominal": 1 - given})


def test_a_run_survives_export_and_import_in_any_order(project, network):
    predictions, (ids, array) = network.predictions(), network.vectors()
    with pytest.warns(refscope.RefScopeWarning, match="cannot check what its model saw"):
        run = project.import_run("-copy", predictions[::-1], vectors={"-a": array[::-1, :3], "b": array[::-1]})
    assert run.info["test"] == network.info["test"]
    assert run.vectors().ids.equals(ids)
    assert np.array_equal(run.vectors().array, array)
    assert np.array_equal(run.vectors(layer="-a").array, array[:, :3])


def test_bad_imports_store_nothing(project, network):
    good, vectors = network.predictions(), network.vectors()
    with pytest.raises(refscope.RefScopeError) as caught:
        project.import_run("bad", good.assign(p_name=good["p_name"].mask(good.index == 4)))
    assert (caught.value.file, caught.value.line) == ("predictions.jsonl", 5)
    for predictions, layers, words in [
        (good.drop(columns="id"), {}, "column id"),
        (good[::-1], {"R": vectors}, "same order"),
        (good, {"R": vectors.array[1:]}, "shape"),
        (good, {"a=b": vectors}, "another name"),
        (good, vectors.array, "no names"),
        (good, {0: vectors.array}, "no names"),
        (good, {"R": [[1, 2], [3]]}, "not an array of numbers"),
        (good.assign(p_name="high"), {}, "other than numbers"),
        (good[::-1], {"R": pd.DataFrame(vectors.array)}, "another index"),
        (good, {"R": pd.DataFrame(vectors.array, index=vectors.ids)[1:]}, "no row for"),
        (good, {"R": pd.concat([pd.DataFrame(vectors.array, index=vectors.ids)] * 2)}, "several rows for"),
    ]:
        with pytest.raises(refscope.RefScopeError, match=words):
            project.import_run("bad", predictions, vectors=layers)
    assert len(project.runs()) == 2


def test_intervention_asks_a_python_function(project, lexical):
    run = project.import_run("rule", by_givenness(project.mentions()))
    result = run.intervene("replace-antecedent", model=lambda edits: by_givenness(edits)[::-1])
    assert (result["before"], result["after"], result["control"]["shift"], result["finding"]) == (1, 0, 0, "acts")
    with pytest.raises(refscope.RefScopeError, match="No mention fits"):
        run.intervene(model=by_givenness, where={"search": "qqqqq"})
    with pytest.raises(refscope.RefScopeError, match="model="):
        run.intervene()
    with pytest.raises(refscope.RefScopeError, match="not imported"):
        lexical.intervene(model=by_givenness)


def test_vectors_keep_awkward_ids(awkward):
    project, _ = awkward
    mentions = project.mentions()
    answers = pd.DataFrame({"id": mentions["id"], "p_pronominal": 0.5, "p_non-pronominal": 0.5})
    run = project.import_run("own", answers, vectors={"R": np.arange(len(mentions)).reshape(-1, 1)})
    ids, array = run.vectors()
    assert list(ids) == list(mentions["id"])
    assert list(array[:, 0]) == list(range(len(mentions)))


def test_a_table_of_vectors_goes_by_its_labels(project, network):
    predictions, (ids, array) = network.predictions().sample(frac=1, random_state=1), network.vectors()
    table = pd.DataFrame(array)
    layers = {"index": table.set_index(ids), "column": table.assign(id=ids), "alike": table.loc[predictions.index]}
    run = project.import_run("shuffled", predictions, vectors=layers)
    for layer in layers:
        assert np.array_equal(run.vectors(layer=layer).array, array)


def test_a_run_is_found_by_a_name_that_begins_another(project, lexical):
    run = project.import_run("lex", lexical.predictions())
    assert project.run("lex").id == run.id
