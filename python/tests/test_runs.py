"""Training, scoring and probing."""

from xml.etree import ElementTree

import numpy as np
import pytest

import refscope


def test_predictions_give_back_the_scores(demo, network):
    predictions = network.predictions("test")
    accuracy = 100 * (predictions["form"] == predictions["predicted"]).mean()
    assert accuracy == pytest.approx(network.info["test"]["accuracy"], abs=0.01)
    assert accuracy == pytest.approx(network.evaluate().table.loc[0, "accuracy"], abs=0.01)
    assert np.allclose(predictions.filter(like="p_").sum(axis=1), 1, atol=1e-4)
    assert network.info["settings"]["size"] == "16"
    assert demo.run().id == network.id == demo.runs()["run"].iloc[-1] == demo.call("evaluate", run="latest")[0]["run"]


def test_every_column_of_a_result_is_filled(demo, lexical, network):
    """A key that the program spells otherwise would leave a column empty."""
    results = [
        network.evaluate(by="category"),
        network.probe("DisStat", controls=True),
        network.probe(["Syn"], across="layers"),
        network.erase("DisStat"),
        network.intervene("replace-antecedent"),
        network.findings("DisStat"),
        demo.crossval("lexical", folds=2, epochs=1),
        demo.diff(lexical, network),
        demo.compare(lexical, network.id),
        demo.regress("pronoun ~ Syn", reference={"Syn": "subject"}),
    ]
    for result in results:
        assert len(result.table) > 0
        assert list(result.table.columns[result.table.isna().all()]) == []
        assert "<table" in result._repr_html_()


def test_vectors_are_aligned_with_their_ids(network):
    ids, array = network.vectors()
    assert array.shape == (len(ids), 16)
    assert array.dtype == np.float32
    nearest = network.call("neighbours", mention=ids[-1], limit=1)[0]
    one, other = array[-1], array[ids.get_loc(nearest["id"])]
    assert one @ other / np.linalg.norm(one) / np.linalg.norm(other) == pytest.approx(nearest["similarity"], abs=1e-4)


def test_figures_are_svg(lexical, tmp_path):
    figure = lexical.evaluate().figures["reliability"]
    figure.save(tmp_path / "figure.svg")
    assert ElementTree.parse(tmp_path / "figure.svg").getroot().tag.endswith("svg")
    assert figure._repr_svg_() == (tmp_path / "figure.svg").read_text(encoding="utf-8")
    with pytest.raises(ValueError, match="svg"):
        figure.save(tmp_path / "figure.png")


def test_a_corpus_cannot_put_markup_into_a_notebook(awkward):
    project, _ = awkward
    result = project.train("majority").evaluate(by="category")
    assert "&lt;script&gt;" in result._repr_html_()
    for page in [result._repr_html_(), *(figure.svg for figure in result.figures.values())]:
        assert "<script" not in page


def test_caveats_of_training_and_prediction_are_warnings(project, network):
    with pytest.warns(refscope.RefScopeWarning, match="No mention in .* is labelled"):
        project.review.relabel(project.mentions("train", where={"form": "description"}), "name")
        project.train("majority")
    with pytest.warns(refscope.RefScopeWarning, match="never saw"):
        assert list(network.predict("- [Ada] zzz . [Ada] fell .")["entity"]) == ["Ada", "Ada"]


def test_realising_a_text(project, tmp_path):
    run = project.train("words")
    written = run.realise("[Ada_Lovelace] wrote <b>.", form="name")
    assert written["text"] == "Ada Lovelace wrote <b>."
    assert list(written.table["produced"]) == ["Ada Lovelace"]
    assert "<b>." not in written._repr_html_()
    (tmp_path / "entities.csv").write_text("entity,type,gender\nAda_Lovelace,person,female\nKim_Lee,person,\n")
    with pytest.warns(refscope.RefScopeWarning, match="Kim_Lee"):
        run.realise("[Kim_Lee] wrote. [Kim_Lee] died.", form="pronoun", entities=tmp_path / "entities.csv")


def test_a_realised_text_shows_without_its_alternatives(awkward):
    result = awkward[0].train("words", epochs=1).realise("[NA] sat.")
    assert "alternatives" in result.table
    assert "probability" not in repr(result)
