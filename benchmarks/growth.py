"""Measures how time and memory grow with the length of a text or a word, and with the number of decisions or runs."""

import random
import shutil
import sqlite3
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

from measure import BIN, THREADS, Result, call, row

# A task prepares its input at a size, in a folder, and returns the work that is to be measured.
Task = Callable[[int, Path], Callable[[], Result]]


def cli(*arguments: object) -> Result:
    return call(BIN / "refscope-cli", *arguments, "--json", "--threads", THREADS)


def story(words: int) -> str:
    """Returns one text in which half of the people are mentioned only once. A full stop counts as a word."""
    draw = random.Random(1)
    sentences = []
    for number in range(words // 6):
        who = draw.randrange(40) if number % 2 == 0 else 40 + number
        mention = f"[She|p{who}|pronoun]" if draw.random() < 0.4 else f"[Zoë{who}|p{who}|name]"
        end = "\n\n" if number % 8 == 7 else " "
        sentences.append(f"{mention} saw the place{draw.randrange(5000)} today.{end}")
    return "".join(sentences) + "\n---\n"


def project_of(text: str, folder: Path) -> Path:
    (folder / "text.txt").write_text(text)
    cli("new", folder / "project", folder / "text.txt")
    return folder / "project"


def ids_in(project: Path) -> list[str]:
    listing = subprocess.check_output([BIN / "refscope-cli", "mentions", project], stderr=subprocess.DEVNULL, text=True)
    return [line.split()[0] for line in listing.splitlines()[1:]]


def on_long_text(command: str, *options: object) -> Task:
    def prepare(words: int, folder: Path) -> Callable[[], Result]:
        project = project_of(story(words), folder)
        return lambda: cli(command, project, *([tempfile.mkdtemp(dir=folder)] if command == "export" else []), *options)

    return prepare


def follow_an_edit(words: int, folder: Path) -> Callable[[], Result]:
    text = story(words)
    project = project_of(text, folder)
    cli("flag", project, *(f"--mention={mention}" for mention in ids_in(project)[::30]))
    (folder / "text.txt").write_text("[Max|Max|name] came first. " + text.replace("place1", "town1"))
    return lambda: cli("stats", project)


def list_the_log(decisions: int, folder: Path) -> Callable[[], Result]:
    project = project_of(story(600), folder)
    cli("flag", project, "--mention", "text.txt#1/1")
    with sqlite3.connect(project / "project.sqlite") as database:
        batch, decision = (database.execute(f"SELECT * FROM {table}").fetchone() for table in ("batches", "decisions"))
        for number in range(2, decisions + 1):
            database.execute(
                "INSERT INTO batches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (number, f"{number:036}", *batch[2:])
            )
            places = ", ".join("?" * len(decision))
            database.execute(f"INSERT INTO decisions VALUES ({places})", (number, *decision[1:]))
    return lambda: cli("log", project)


def pack_the_runs(runs: int, folder: Path) -> Callable[[], Result]:
    project = project_of("".join(story(60 + 6 * text) for text in range(20)), folder)
    first = project / "runs" / cli("train", project, "--model", "lexical").json["run"]
    for number in range(1, runs):
        shutil.copytree(first, project / "runs" / f"lexical-4-{number:012}")
    return lambda: cli("pack", project, folder / "all.refscope")


def show_a_long_word(letters: int, folder: Path) -> Callable[[], Result]:
    project = project_of(f"[Ada|Ada|name] said {'a' * letters} and [she|Ada|pronoun] left.", folder)
    return lambda: call(BIN / "refscope", project, "--screenshot", folder / "window.png")


TASKS: list[tuple[str, int, Task]] = [
    ("Load one text of {:,} words", 9_000, on_long_text("stats")),
    ("Export one text of {:,} words as JSON Lines", 9_000, on_long_text("export", "--format", "jsonl")),
    ("`mentions --context 20` on one text of {:,} words", 9_000, on_long_text("mentions", "--context", 20)),
    ("List the faults in one text of {:,} words", 9_000, on_long_text("suspects", "--queue", "faults")),
    ("Follow decisions into an edited text of {:,} words", 9_000, follow_an_edit),
    ("`log` with {:,} decisions", 5_000, list_the_log),
    ("`pack` with {:,} runs", 30, pack_the_runs),
    ("Open the window on a word of {:,} letters", 20_000, show_a_long_word),
]


def measure_growth(scratch: Path) -> None:
    """Prints each task's cost at ten times its size, and how much that has grown. Each is the median of three."""
    for title, size, prepare in TASKS:
        costs = []
        for factor in (1, 10):
            work = prepare(factor * size, Path(tempfile.mkdtemp(dir=scratch)))
            results = [work() for _ in range(3)]
            costs.append((median(one.seconds for one in results), median(one.megabytes for one in results)))
        (few_seconds, few_megabytes), (seconds, megabytes) = costs
        growth = (
            f"{seconds:.2f} s ({seconds / few_seconds:.1f}×), {megabytes:.0f} MB ({megabytes / few_megabytes:.1f}×)"
        )
        row(title.format(10 * size) + ", against a tenth", growth, "12×")
