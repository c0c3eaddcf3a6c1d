"""Finding the program, and what it says on standard error."""

import io
import logging
import os
import pickle
import signal
import sys
import threading
import time
import warnings
from pathlib import Path

import pytest

import refscope
from refscope import _progress

from .support import DEMO, write_program


def failure_of(function, *arguments, **options):
    with pytest.raises(refscope.RefScopeError) as caught:
        function(*arguments, **options)
    return caught.value


def test_missing_program_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setenv("REFSCOPE_CLI", str(tmp_path / "nothing"))
    assert "nothing" in failure_of(refscope.stats, DEMO).cause
    monkeypatch.delenv("REFSCOPE_CLI")
    monkeypatch.setenv("PATH", str(tmp_path))
    error = failure_of(refscope.stats, DEMO)
    assert error.kind == "no-program"
    assert all(words in error.remedy for words in ("./dev bundle", "./dev build", "REFSCOPE_CLI"))

    write_program(tmp_path / "refscope-cli", "print(7)")
    assert refscope.call("stats") == [7]


def test_old_program_is_refused(fake_cli):
    fake_cli("print(7)", version="0.1.9")
    error = failure_of(refscope.call, "stats")
    assert (error.kind, "0.1.9" in error.cause, "./dev bundle" in error.remedy) == ("old-program", True, True)


def test_versions_compare_as_numbers(fake_cli):
    fake_cli("print(7)", version="0.10.0")
    assert refscope.call("stats") == [7]


def test_bad_input_gives_file_line_cause_and_remedy(demo, tmp_path):
    table = tmp_path / "feature.csv"
    table.write_text('id,value\n"never closed,1\n')
    error = pickle.loads(pickle.dumps(failure_of(demo.call, "features", add=table)))
    assert (error.kind, error.file, error.line) == ("bad-table", str(table), 2)
    assert error.remedy
    assert str(error) == f"{table}:2: {error.cause} {error.remedy}"


def test_wrong_usage_and_wrong_folder(demo, tmp_path):
    assert failure_of(demo.train, "lexical", epoch=1).kind == "usage"
    assert "nowhere" in str(failure_of(refscope.Project, tmp_path / "nowhere"))
    assert "lexical" in failure_of(demo.run, "unheard-of").remedy


def test_crash_is_reported_with_last_words(fake_cli):
    fake_cli("print('{}'); sys.stderr.write('bad luck'); sys.stderr.flush(); os.kill(os.getpid(), 9)")
    error = failure_of(refscope.call, "stats")
    assert (error.kind, error.cause) == ("crash", "refscope-cli was ended by signal 9. bad luck")


def test_every_warning_shows_every_time_at_the_callers_line(fake_cli, caplog):
    fake_cli(
        "say(event='warning', message='a'); say(event='note', message='news'); say(event='of-a-later-release')\n"
        "print('b', file=sys.stderr); print(json.dumps({'notices': ['a', 'c']}))"
    )
    with warnings.catch_warnings(record=True) as caught, caplog.at_level(logging.INFO, "refscope"):
        warnings.simplefilter("default")
        for _ in range(2):
            refscope.call("stats")
    assert [str(one.message) for one in caught] == ["a", "b", "c"] * 2
    assert {(one.category, one.filename) for one in caught} == {(refscope.RefScopeWarning, __file__)}
    assert caplog.messages == ["news"] * 2


def test_a_warning_on_the_project_shows_once_and_stays_with_each_result(demo):
    with pytest.warns(refscope.RefScopeWarning) as caught:
        result = refscope.Project(demo, threads=1).run("lexical").evaluate()
    [warning] = [str(one.message) for one in caught if "demo corpus" in str(one.message)]
    assert warning in result.warnings


def test_progress_shows_on_a_terminal_only(fake_cli, monkeypatch):
    fake_cli("say(event='progress', stage='Training', fraction=0.5, detail='epoch 2', seconds_left=61); print(1)")
    monkeypatch.setattr(_progress, "DELAY", 0)
    for is_terminal in (True, False):
        stream = io.StringIO()
        stream.isatty = lambda answer=is_terminal: answer
        monkeypatch.setattr(sys, "stderr", stream)
        refscope.call("train")
        assert ("Training:  50%" in stream.getvalue()) == is_terminal
        assert ("epoch 2, 01:01 left" in stream.getvalue()) == is_terminal


def children():
    found = []
    for status in Path("/proc").glob("[0-9]*/status"):
        try:
            found += [status] if f"\nPPid:\t{os.getpid()}\n" in status.read_text() else []
        except OSError:
            continue
    return found


@pytest.fixture
def interruptible():
    """A test runner in the background inherits a SIGINT that is ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_interrupt_stops_training_and_stores_nothing(project, interruptible, caplog):
    class InterruptAfterAnEpoch(logging.Handler):
        def emit(self, record):
            if record.getMessage().startswith("Epoch 1:"):
                signal.raise_signal(signal.SIGINT)

    before = sorted((project.path / "runs").iterdir())
    logger, handler = logging.getLogger("refscope"), InterruptAfterAnEpoch()
    logger.addHandler(handler)
    try:
        with caplog.at_level(logging.INFO, "refscope"), pytest.raises(KeyboardInterrupt):
            project.train("c-rnn", epochs=1000)
    finally:
        logger.removeHandler(handler)
    assert children() == []
    assert sorted((project.path / "runs").iterdir()) == before


def test_second_interrupt_ends_a_program_that_does_not_stop(fake_cli, interruptible, tmp_path):
    ready, asked = tmp_path / "ready", tmp_path / "asked"
    fake_cli(f"signal.signal(2, lambda *_: open({str(asked)!r}, 'w')); open({str(ready)!r}, 'w'); time.sleep(60)")

    def interrupt_twice():
        for sign in (ready, asked):
            while not sign.exists():
                time.sleep(0.01)
            time.sleep(0.1)
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    threading.Thread(target=interrupt_twice, daemon=True).start()
    start = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        refscope.call("train")
    assert asked.exists()
    assert time.monotonic() - start < 30
    assert children() == []


def test_options_of_the_escape_hatch(fake_cli):
    fake_cli("print(json.dumps(sys.argv[3:]))")
    [words] = refscope.call("x", "-a", dry_run=True, no=False, none=None, n=0, from_="", f=["-b", 2], set={"k": True})
    assert words == ["--json", "--dry-run", "--n=0", "--from", "", "--f=-b", "--f=2", "--set=k=true", "--", "-a"]


def test_too_long_a_command_is_explained(demo):
    assert failure_of(demo.review.flag, "x" * 3_000_000).kind == "usage"


def test_fetch_shows_the_credit_and_returns_the_folder(fake_cli, capsys, tmp_path):
    fake_cli("say(event='note', message='CC BY'); print(json.dumps({'path': sys.argv[4].removeprefix('--to=')}))")
    assert refscope.fetch("gum", to=tmp_path / "gum") == tmp_path / "gum"
    assert capsys.readouterr().err == "CC BY\n"
