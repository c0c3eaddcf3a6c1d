"""Runs a program under measurement, and prints a row of the benchmark's table."""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BIN = ROOT / "build/release/bin"
DATA = ROOT / os.environ.get("REFSCOPE_TEST_DATA", "../shared/data")
THREADS = 2


@dataclass
class Result:
    json: Any
    started: float
    seconds: float
    megabytes: float
    cpu_seconds: float


def call(*command: object) -> Result:
    """Runs a program that prints JSON, and measures its time and peak memory. Of several lines, it keeps the first."""
    started = time.time()
    with tempfile.TemporaryFile() as errors:
        process = subprocess.Popen([str(part) for part in command], stdout=subprocess.PIPE, stderr=errors)
        assert process.stdout is not None
        output = process.stdout.readline()
        while process.stdout.read(1 << 20):
            pass
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            errors.seek(0)
            sys.exit(f"{command[0]} failed:\n{errors.read().decode()}")
    seconds = time.time() - started
    return Result(
        json.loads(output or "null"), started, seconds, usage.ru_maxrss * 1024 / 1e6, usage.ru_utime + usage.ru_stime
    )


def row(what: str, measured: str, target: str = "") -> None:
    print(f"| {what} | {measured} | {target} |", flush=True)
