"""The worked studies, on small data."""

import importlib
import sys

import numpy as np
import pytest

import refscope

from .support import DEMO, ROOT, TINY_GPT2, corpus, need_module


def run_script(name, arguments, monkeypatch):
    """Runs a study as its command does, and returns what it reported."""
    monkeypatch.syspath_prepend(ROOT / "python/studies")
    monkeypatch.setattr(sys, "argv", [name, *map(str, arguments)])
    script = importlib.import_module(name)
    outcomes, report = [], script.report
    monkeypatch.setattr(script, "report", lambda outcome: (outcomes.append(outcome), report(outcome)))
    script.main()
    return outcomes[0]


def test_own_model(tmp_path, monkeypatch, capsys):
    need_module("torch")
    outcome = run_script("own_model", [DEMO, tmp_path / "study", "--epochs", 6], monkeypatch)
    assert "replace-antecedent" in capsys.readouterr().out

    scores = outcome.run.evaluate().table.iloc[0]
    assert scores["accuracy"] > scores["majority_accuracy"] + 5
    probe = outcome.probes.table.set_index("feature").loc["DisStat"]
    assert probe["macro_f1"] > probe["majority_macro_f1"] + 20
    assert probe["selectivity"] > 0
    changes = outcome.interventions.table.set_index("change")
    assert len(changes) == 5
    assert changes.loc["replace-antecedent", "high"] < 0

    # The stored answers on test follow from the tokens alone, with no expression or label.
    test = refscope.Project(tmp_path / "study", threads=1).mentions("test", selection="paper")
    blind = outcome.model.predict(test[["id", "tokens", "token"]])
    assert np.allclose(blind["p_pronoun"], outcome.run.predictions("test")["p_pronoun"], atol=1e-4)


def test_predictability_agrees_with_statsmodels(tmp_path, monkeypatch, capsys):
    need_module("statsmodels")
    from statsmodels.formula.api import logit

    fits = run_script("predictability", [corpus("gum"), tmp_path, "--model", TINY_GPT2, "--texts", 10], monkeypatch)
    assert "LogPredictability" in capsys.readouterr().out
    assert (tmp_path / "forest.svg").exists()

    table = refscope.Project(tmp_path / "project", threads=1).table()
    rows = table[table["selected"] & table["form"].notna() & table["LogPredictability"].notna()]
    rows = rows[rows["earlier_mentions"] > 0].assign(pronoun=lambda rows: (rows["form"] == "pronoun").astype(int))
    for fit in fits.values():
        used = rows.dropna(subset=fit["formula"].split(" ~ ")[1].split(" + "))
        clusters = {"groups": used["text_id"].factorize()[0]}
        peer = logit(fit["formula"], used).fit(disp=False, cov_type="cluster", cov_kwds=clusters)
        terms = fit.table.set_index("name")
        assert fit["mentions"] == len(used) > 500
        assert sorted(terms.index) == sorted(peer.params.index)
        assert terms["estimate"].to_dict() == pytest.approx(peer.params.to_dict(), abs=1e-5)
        assert terms["error"].to_dict() == pytest.approx(peer.bse.to_dict(), abs=1e-5)
    assert (
        terms.loc["LogDistance", "high"] < 1
    )  # Whatever the language model, pronouns follow their antecedents closely.
