"""Paths and helpers that several tests use."""

import importlib.util
import os
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
DEMO = ROOT / "resources/demo"
TINY_GPT2 = ROOT / "tests/fixtures/lm/gpt2"


def skip_unless(condition, reason):
    """In CI nothing may be missing, so there a skip is a failure."""
    if not condition:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def need_module(name):
    skip_unless(importlib.util.find_spec(name), f"{name} is not installed")


def corpus(name):
    folder = ROOT / os.environ.get("REFSCOPE_TEST_DATA", "../shared/data") / name
    skip_unless(folder.is_dir(), f"{folder} is missing; REFSCOPE_TEST_DATA names the folder of the corpora")
    return folder


def write_program(path, body, version="0.2.0"):
    """Writes a stand-in for one of RefScope's programs, to bring about what the real one does only by chance."""
    path.write_text(
        f"#!{sys.executable} -S\n"
        "import json, os, signal, sys, time\n"
        "def say(**event): print(json.dumps(event), file=sys.stderr, flush=True)\n"
        f"if sys.argv[1] == '--version': print('RefScope {version} (Qt 6)'); sys.exit()\n"
        f"{body}\n"
    )
    path.chmod(0o755)
    return path
