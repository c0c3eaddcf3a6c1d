import json
import shutil

import pytest

import refscope

from .support import DEMO, write_program


@pytest.fixture(scope="session", autouse=True)
def own_home(tmp_path_factory):
    """No test touches the user's data, cache or settings."""
    with pytest.MonkeyPatch.context() as patch:
        for kind in ("DATA", "CACHE", "CONFIG"):
            patch.setenv(f"XDG_{kind}_HOME", str(tmp_path_factory.mktemp(kind.lower())))
        yield


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """The demo corpus with two runs. A test that changes it takes `project` instead."""
    project = refscope.Project.create(tmp_path_factory.mktemp("demo") / "study", DEMO, threads=1)
    project.train("lexical")
    project.train("c-rnn", epochs=4, size=16, referent="marked", learning_rate=0.02)
    return project


@pytest.fixture(scope="session")
def lexical(demo):
    return demo.run("lexical")


@pytest.fixture(scope="session")
def network(demo):
    return demo.run("c-rnn")


@pytest.fixture
def project(demo, tmp_path):
    return refscope.Project(shutil.copytree(demo.path, tmp_path / "copy"), threads=1)


@pytest.fixture
def awkward(tmp_path):
    """A corpus whose ids and words look like missing values, numbers, options, formulas and markup."""
    words = ["NA", "null", "1", "-x", "=1+1", "<script>", "007", "nan", "-3", "None", "TRUE", "Zoë🙂", "+1", "'=x"]
    with (tmp_path / "texts.jsonl").open("w") as file:
        for number, word in enumerate(words):
            end = len(word)
            mentions = [
                {"span": [0, end], "entity": word, "form": "name"},
                {"span": [end + 6, end + 8], "entity": word, "form": "pronoun"},
            ]
            split = ["train", "dev", "test"][number % 3]
            text = {"id": word, "split": split, "category": word, "text": f"{word} sat. It fell.", "mentions": mentions}
            print(json.dumps(text), file=file)
    return refscope.Project.create(tmp_path / "-awkward", tmp_path / "texts.jsonl", threads=1), words


@pytest.fixture
def fake_cli(tmp_path, monkeypatch):
    def install(body, version="0.2.0"):
        monkeypatch.setenv("REFSCOPE_CLI", str(write_program(tmp_path / "refscope-cli", body, version)))

    return install
