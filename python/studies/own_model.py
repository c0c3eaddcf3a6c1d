"""Does a network of our own know whether an entity was mentioned before, and does it act on that?

The study trains a small PyTorch model, imports it into RefScope, probes it, and tests it by intervention:

    python own_model.py CORPUS PROJECT
"""

import argparse
import copy
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
import torch
from torch import nn

import refscope

BEFORE, AFTER = 40, 10  # So many tokens are read on each side of the target.
PADDING, UNKNOWN, SAME_ENTITY = 0, 1, 2


class Network(nn.Module):
    """Reads towards the target from both sides."""

    def __init__(self, words: int, classes: int, size: int = 48) -> None:
        super().__init__()
        self.embedding = nn.Embedding(words, size, padding_idx=PADDING)
        self.from_left = nn.GRU(size, size, batch_first=True)
        self.from_right = nn.GRU(size, size, batch_first=True)
        self.dropout = nn.Dropout(0.2)
        self.hidden = nn.Linear(3 * size, size)
        self.output = nn.Linear(size, classes)

    def forward(self, windows: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """Returns the logits, and the vector that they are made from."""
        embedded = self.embedding(windows)  # (mentions, BEFORE + 1 + AFTER, size)
        _, left = self.from_left(embedded[:, :BEFORE])  # (1, mentions, size)
        _, right = self.from_right(embedded[:, BEFORE + 1 :].flip(1))
        joined = torch.cat([left[0], embedded[:, BEFORE], right[0]], dim=1)  # (mentions, 3 * size)
        vectors = self.hidden(self.dropout(joined)).tanh()  # (mentions, size)
        return self.output(vectors), vectors


class Model:
    """A network with its vocabulary and classes. Of a mention that it predicts, it reads only `tokens` and `token`."""

    def __init__(self, train: pd.DataFrame, classes: list[str]) -> None:
        counts = Counter(token for tokens in train["tokens"] for token in tokens)
        known = sorted(token for token, count in counts.items() if count >= 3)
        self.vocabulary = {token: number for number, token in enumerate(known, SAME_ENTITY + 1)}
        self.classes = classes
        self.network = Network(len(known) + SAME_ENTITY + 1, len(classes))

    def windows(self, mentions: pd.DataFrame) -> torch.Tensor:
        """In `tokens`, each mention is its entity's id. The other mentions of the target's entity get a mark."""
        rows = []
        for tokens, target in zip(mentions["tokens"], mentions["token"], strict=True):
            numbers = [SAME_ENTITY if one == tokens[target] else self.vocabulary.get(one, UNKNOWN) for one in tokens]
            numbers[target] = self.vocabulary.get(tokens[target], UNKNOWN)
            rows.append(([PADDING] * BEFORE + numbers + [PADDING] * AFTER)[target : target + BEFORE + 1 + AFTER])
        return torch.tensor(rows, dtype=torch.long).reshape(-1, BEFORE + 1 + AFTER)

    def labels(self, mentions: pd.DataFrame) -> torch.Tensor:
        return torch.tensor([self.classes.index(form) for form in mentions["form"]])

    def read(self, mentions: pd.DataFrame) -> tuple[torch.Tensor, torch.Tensor]:
        """Returns the logits and the vectors."""
        self.network.eval()
        with torch.no_grad():
            logits, vectors = zip(*(self.network(batch) for batch in self.windows(mentions).split(512)), strict=True)
        return torch.cat(logits), torch.cat(vectors)

    def predict(self, mentions: pd.DataFrame) -> pd.DataFrame:
        """Answers in the form that RefScope takes, for the corpus's mentions and for edited texts alike."""
        logits, _ = self.read(mentions)
        answers = pd.DataFrame(logits.softmax(dim=1).numpy(), columns=self.classes).add_prefix("p_")
        return answers.assign(id=list(mentions["id"]))

    def fit(self, train: pd.DataFrame, dev: pd.DataFrame, epochs: int) -> None:
        """Learns from train, and keeps the epoch with the lowest loss on dev."""
        windows, labels = self.windows(train), self.labels(train)
        optimiser = torch.optim.Adam(self.network.parameters(), lr=0.005)
        kept = []
        for epoch in range(1, epochs + 1):
            self.network.train()
            for batch in torch.randperm(len(train)).split(64):
                optimiser.zero_grad()
                logits, _ = self.network(windows[batch])
                nn.functional.cross_entropy(logits, labels[batch]).backward()
                optimiser.step()
            loss = nn.functional.cross_entropy(self.read(dev)[0], self.labels(dev)).item()
            print(f"Epoch {epoch}: the loss on dev is {loss:.4f}.")
            kept.append((loss, copy.deepcopy(self.network.state_dict())))
        self.network.load_state_dict(min(kept, key=lambda one: one[0])[1])


@dataclass
class Outcome:
    model: Model
    run: refscope.Run
    difference: refscope.Result
    probes: refscope.Result
    interventions: refscope.Result


def study(project: refscope.Project, epochs: int) -> Outcome:
    torch.manual_seed(1)
    mentions = project.mentions(selection="paper", context=0).dropna(subset="form")
    train, dev = (mentions[mentions["split"] == split] for split in ("train", "dev"))
    baseline = project.train("lexical")

    model = Model(train, baseline.classes)
    model.fit(train, dev, epochs)

    # Only now does the model meet test, and it gets neither expressions nor labels.
    inputs = mentions[["id", "tokens", "token"]]
    run = project.import_run("own-gru", model.predict(inputs), vectors={"hidden": model.read(inputs)[1].numpy()})
    return Outcome(
        model,
        run,
        difference=project.diff(baseline, run),
        probes=run.probe(["DisStat", "DistAnt", "Syn"], controls=True),
        interventions=run.intervene(model=model.predict),
    )


def report(outcome: Outcome) -> None:
    probes = ["feature", "macro_f1", "entity_only_macro_f1", "position_only_macro_f1", "output_only_macro_f1"]
    for title, table in [
        ("The model lexical (first) against ours (second)", outcome.difference.table),
        ("The probes", outcome.probes.table[[*probes, "selectivity", "finding"]]),
        ("The interventions", outcome.interventions.table.drop(columns="verdict")),
    ]:
        print(f"\n{title}:\n{table.round(3).to_string(index=False)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path, help="a corpus with train, dev and test, such as WebNLG")
    parser.add_argument("project", type=Path, help="a new folder for the project")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()
    torch.set_num_threads(arguments.threads)
    project = refscope.Project.create(arguments.project, arguments.corpus, threads=arguments.threads)
    report(study(project, arguments.epochs))


if __name__ == "__main__":
    main()
