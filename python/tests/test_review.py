"""Decisions on labels, and the window."""

import json
import time

import pytest

import refscope
from refscope import _window

from .support import write_program


def forms_of(project, ids):
    return list(project.mentions().set_index("id").loc[ids, "form"])


def test_accept_undo_redo_and_export(project, tmp_path):
    suspects = project.review.suspects().query("acceptable").head(3)
    assert project.review.accept(suspects)["changed"] == 3
    assert forms_of(project, suspects["id"]) == list(suspects["suggested"])
    assert project.review.undo()["changed"] == 3
    assert forms_of(project, suspects["id"]) == list(suspects["form"])
    assert project.review.redo()["changed"] == 3
    result = project.review.export(tmp_path / "corrected", changes=tmp_path / "changes.csv")
    assert (result["changed"], result["rows"]) == (3, 3)
    with pytest.warns(refscope.RefScopeWarning, match="cannot hold"):
        project.review.export(tmp_path / "clusters", format="clusters")


def test_reject_and_flag(project):
    first = project.review.suspects(limit=1)["id"][0]
    assert project.review.reject(first)["mentions"] == 1
    assert first not in list(project.review.suspects()["id"])
    project.review.flag([first])
    assert list(project.review.suspects("flagged")["id"]) == [first]
    project.review.flag([first], clear=True)
    assert project.review.suspects("flagged").empty


def test_no_mentions_decide_nothing(project):
    assert project.review.accept(project.review.suspects().head(0))["mentions"] == 0
    assert project.call("log") == []


def test_values_may_look_like_options(awkward):
    project, _ = awkward
    mentions = project.mentions(where={"text_id": "-x"})
    assert mentions["id"][0].startswith("-")
    assert project.review.relabel(mentions, "pronoun", reason="", author="--json")["changed"] == 1
    texts = ["--help", "-", "--", "[a,b]", "a=b", "train"]
    for text in texts:
        project.review.comment(mentions["id"], text, author="-me")
    assert list(project.review.comments()["text"]) == texts
    assert {one["author"] for one in project.call("log")} <= {"--json", "-me"}


def test_a_stale_run_warns(project):
    run = project.run("lexical")
    project.review.relabel(project.mentions("train", where={"form": "pronoun"}).head(1), "name")
    for _ in range(2):
        with pytest.warns(refscope.RefScopeWarning, match="is stale"):
            result = run.evaluate()
    assert "is stale" in repr(result)
    assert "is stale" in result._repr_html_()
    with pytest.warns(refscope.RefScopeWarning, match="out of date"):
        project.run("lexical")


def test_window_needs_a_display(demo, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(refscope.RefScopeError) as caught:
        demo.show()
    assert caught.value.kind == "no-display"


def test_window_gets_the_mention_and_does_not_block(demo, lexical, fake_cli, tmp_path, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setattr(_window, "STARTING_SECONDS", 0.05)
    fake_cli("")
    with pytest.raises(refscope.RefScopeError, match="not beside"):
        demo.show()
    told = tmp_path / "told"
    write_program(tmp_path / "refscope", f"os.symlink(json.dumps(sys.argv[1:]), {str(told)!r}); time.sleep(60)")
    window = demo.show("-a#1", run=lexical)
    while not told.is_symlink() and window.poll() is None:
        time.sleep(0.01)
    assert window.poll() is None
    window.terminate()
    window.wait()
    assert json.loads(str(told.readlink())) == [str(demo.path), "--mention=-a#1", f"--run={lexical.id}"]


def test_window_that_fails_says_why(demo, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setattr(_window, "STARTING_SECONDS", 60)
    with pytest.raises(refscope.RefScopeError, match='Unknown view "nothing"'):
        demo.show(view="nothing")


def test_a_decision_takes_a_row_or_an_index_but_no_mask(project):
    mentions = project.mentions().head(3)
    assert project.review.flag(mentions.iloc[0])["mentions"] == 1
    assert project.review.flag(mentions[1:].set_index("id"))["mentions"] == 2
    assert set(project.review.suspects("flagged")["id"]) == set(mentions["id"])
    for wrong in (mentions["form"] == "name", mentions.drop(columns="id")):
        with pytest.raises(refscope.RefScopeError, match="not the ids"):
            project.review.flag(wrong)
