"""Compares RefScope's BERT with that of transformers: token ids on a whole corpus, and hidden states on a sample.

python check_bert.py PROJECT BERT_FOLDER
"""

import json
import subprocess
import sys
from pathlib import Path

import torch
from transformers import AddedToken, AutoTokenizer, BertModel

TOLERANCE = 1e-4


def main(project: str, folder: str) -> bool:
    program = Path(__file__).resolve().parent.parent / "build/release/bin/refscope-benchmark"
    ours = json.loads(
        subprocess.run([program, "bert", project, folder, "1"], check=True, stdout=subprocess.PIPE).stdout
    )

    plain = AutoTokenizer.from_pretrained(folder)
    tokenizer = AutoTokenizer.from_pretrained(folder)
    tokenizer.add_tokens([AddedToken(label, single_word=True, normalized=False) for label in ours["entities"]])
    texts = [" ".join(text["tokens"]) for text in ours["texts"]]
    expected = tokenizer(texts, add_special_tokens=False)["input_ids"]
    unequal = [text for text, one, ids in zip(texts, ours["texts"], expected, strict=True) if one["ids"] != ids]
    print(f"{len(texts) - len(unequal):,} of {len(texts):,} texts have the same token ids", *unequal[:5], sep="\n")

    torch.set_grad_enabled(False)
    model = BertModel.from_pretrained(folder).eval()
    table = model.resize_token_embeddings(len(tokenizer), mean_resizing=False).weight
    for added in range(len(plain), len(tokenizer)):
        name = tokenizer.convert_ids_to_tokens(added).replace("_", " ")
        table[added] = table[plain(name, add_special_tokens=False)["input_ids"]].mean(0)
    states = torch.cat([model(torch.tensor([ids])).last_hidden_state[0] for ids in ours["sample"]])
    gap = float((states.flatten() - torch.tensor(ours["states"])).abs().max())
    print(f"The hidden states of {len(ours['sample'])} texts differ by at most {gap:.1e}")
    return not unequal and gap <= TOLERANCE


if __name__ == "__main__":
    sys.exit(__doc__ if len(sys.argv) != 3 else 0 if main(*sys.argv[1:]) else 1)
