"""Times steps of fine-tuning in PyTorch on the lines of a file, 32 to a step, and prints them as JSON."""

import json
import sys
import time
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

BATCH = 32


def main(name: str, file: str, precision: str) -> None:
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).train()
    optimiser = torch.optim.Adam(model.parameters(), lr=1e-5, fused=True)  # type: ignore[call-arg]
    lines = Path(file).read_text().splitlines()
    seconds = []
    for first in range(0, len(lines) - BATCH + 1, BATCH):
        batch = tokenizer(lines[first : first + BATCH], padding=True, return_tensors="pt")
        began = time.perf_counter()
        with torch.autocast("cpu", torch.bfloat16, enabled=precision == "bfloat16"):  # type: ignore[attr-defined]
            states = model(**batch).last_hidden_state
        (states.float() * batch["attention_mask"].unsqueeze(-1)).square().sum().div(2).backward()
        optimiser.step()
        optimiser.zero_grad()
        seconds.append(time.perf_counter() - began)
    print(json.dumps({"step_seconds": seconds}))


if __name__ == "__main__":
    main(*sys.argv[1:])
