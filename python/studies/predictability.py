"""Do the writers of GUM use a pronoun where the referent is easy to predict?

The study measures each referent's predictability with a language model, and asks whether that explains pronouns
beyond the usual factors of salience:

    python predictability.py GUM FOLDER --model distilbert/distilgpt2 --texts 40
"""

import argparse
import random
import shutil
from pathlib import Path

import numpy as np
import pandas as pd

import refscope

# The feature Surprisal is not among these. It is computed from the expression, and so gives the form away.
COVARIATES = "Syn + AntecedentSyn + Animacy + Competition + LogDistance + LogEarlier + LogEntities"
FORMULAS = {
    "alone": "pronoun ~ LogPredictability",
    "with covariates": f"pronoun ~ LogPredictability + {COVARIATES}",
}
LATER_MENTIONS = "earlier_mentions>=1"  # A first mention has no predictability.


def draw_texts(gum: Path, folder: Path, count: int) -> Path:
    """Copies a random sample of the documents, since the language model takes seconds for each."""
    files = sorted(gum.rglob("GUM_*.conllu"))
    if not 0 < count <= len(files):
        raise SystemExit(f"{gum} has {len(files)} documents of GUM, so {count} cannot be drawn.")
    folder.mkdir(parents=True)
    for file in random.Random(1).sample(files, count):
        shutil.copyfile(file, folder / file.name)
    return folder


def predictors(table: pd.DataFrame) -> pd.DataFrame:
    """Derives features from the tidy table. The logarithms have base 2, so an odds ratio is for a doubling."""
    table = table.set_index("id")
    entities_so_far = (table["earlier_mentions"] == 0).groupby(table["text_id"]).cumsum()
    return pd.DataFrame(
        {
            # The floor keeps a few tiny shares from becoming outliers.
            "LogPredictability": np.log2(table["Predictability"].clip(lower=1e-9)),
            "AntecedentSyn": table.groupby(["text_id", "entity"])["Syn"].shift(),
            "LogDistance": np.log2(1 + table["token_distance"]),
            "LogEarlier": np.log2(1 + table["earlier_mentions"]),
            # Predictability is a share among the entities so far, so it falls as they grow in number.
            "LogEntities": np.log2(1 + entities_so_far),
        }
    )


def study(project: refscope.Project, model: str) -> dict[str, refscope.Result]:
    project.surprisal(model)
    for name, values in predictors(project.table()).items():
        project.add_feature(name, values)
    return {title: project.regress(formula, where=LATER_MENTIONS) for title, formula in FORMULAS.items()}


def report(fits: dict[str, refscope.Result]) -> None:
    for title, fit in fits.items():
        print(f"\nPredictability {title}, on {fit['mentions']} mentions in {fit['clusters']} texts:")
        print(fit.table[["label", "odds_ratio", "low", "high", "p"]].round(3).to_string(index=False))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("gum", type=Path, help='the folder that refscope.fetch("gum") returns')
    parser.add_argument("folder", type=Path, help="a new folder for the project and the sample")
    parser.add_argument("--model", default="distilbert/distilgpt2", help="a causal language model's name or folder")
    parser.add_argument("--texts", type=int, help="draw so many documents; default all")
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()
    corpus = arguments.gum
    if arguments.texts is not None:
        corpus = draw_texts(corpus, arguments.folder / "sample", arguments.texts)
    project = refscope.Project.create(arguments.folder / "project", corpus, threads=arguments.threads)
    fits = study(project, arguments.model)
    report(fits)
    fits["with covariates"].figures["forest"].save(arguments.folder / "forest.svg")


if __name__ == "__main__":
    main()
