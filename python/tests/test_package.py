"""The wheel, and the manual's examples."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import refscope

from .support import DEMO, ROOT, TINY_GPT2, need_module


def test_wheel_is_complete(tmp_path):
    need_module("setuptools")
    source = shutil.copytree(ROOT / "python", tmp_path / "source", ignore=shutil.ignore_patterns("build", "*.egg-info"))
    build = "from setuptools import build_meta; build_meta.build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True)
    name = f"refscope-{refscope.__version__}"
    with zipfile.ZipFile(tmp_path / f"{name}-py3-none-any.whl") as wheel:
        files = wheel.namelist()
        assert "GPL-3.0-or-later" in wheel.read(f"{name}.dist-info/METADATA").decode()
    assert any(file.endswith("/LICENSE") for file in files)
    wanted = ["py.typed", *(file.name for file in (source / "src/refscope").glob("*.py"))]
    assert {file for file in files if ".dist-info" not in file} == {f"refscope/{file}" for file in wanted}


def test_package_and_program_are_one_release():
    program = os.environ.get("REFSCOPE_CLI", "refscope-cli")
    assert subprocess.check_output([program, "--version"], text=True).split()[1] == refscope.__version__


def test_examples_of_the_manual(tmp_path, monkeypatch):
    """They run as they stand, but on the demo corpus, a tiny language model and one thread, and with no window."""
    shown = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(refscope, "fetch", lambda name: DEMO)
    monkeypatch.setattr(refscope.Project, "show", lambda project, mention: shown.append(mention))
    monkeypatch.setitem(refscope.Project.create.__kwdefaults__, "threads", 1)
    manual = (ROOT / "docs/python.md").read_text(encoding="utf-8").replace("distilbert/distilgpt2", str(TINY_GPT2))
    names = {}
    for example in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
        exec(example, names)
    assert shown == [names["suspects"]["id"][0]]
    assert names["answer"]["finding"] == "acts"
    assert (tmp_path / "forest.svg").exists()


def test_manual_names_everything_public():
    manual = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    methods = [name for owner in (refscope.Project, refscope.Run, refscope.Review) for name in vars(owner)]
    public = [name for name in [*refscope.__all__, *methods] if not name.startswith("_")]
    assert [name for name in public if not re.search(rf"[`.]{name}[`(]", manual)] == []
