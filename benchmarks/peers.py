"""Runs one of the programs that RefScope is measured against, and prints one JSON object.

python peers.py pytorch SEED SCRIPT [ARGS]   the PyTorch script, with another seed than its own
python peers.py sklearn VECTORS THREADS      the probes, on vectors that refscope-benchmark wrote
python peers.py sgemm THREADS                the best rate of large matrix products
"""

import json
import random
import runpy
import sys
import time
from pathlib import Path
from typing import Any
from unittest import mock


def run_pytorch(seed: int, script: str, arguments: list[str]) -> None:
    import torch

    torch.manual_seed(seed)
    random.seed(seed)
    sys.argv = [script, *arguments]
    sys.path.insert(0, str(Path(script).parent))
    with mock.patch("torch.manual_seed"), mock.patch("random.seed"):
        runpy.run_path(script, run_name="__main__")


def run_sklearn(vectors: str, threads: int) -> dict[str, Any]:
    import sklearn
    from safetensors.numpy import load_file
    from sklearn.linear_model import LogisticRegression
    from sklearn.preprocessing import StandardScaler
    from threadpoolctl import threadpool_limits

    data = load_file(vectors)
    features = [key.removeprefix("train.") for key in data if key.startswith("train.")]
    with threadpool_limits(threads):
        start = time.perf_counter()
        scaler = StandardScaler().fit(data["train"])
        train, test = scaler.transform(data["train"]), scaler.transform(data["test"])
        accuracy = {
            name: 100
            * LogisticRegression(max_iter=1000).fit(train, data[f"train.{name}"]).score(test, data[f"test.{name}"])
            for name in features
        }
        return {"seconds": time.perf_counter() - start, "accuracy": accuracy, "version": sklearn.__version__}


def run_sgemm(threads: int) -> dict[str, Any]:
    """PyTorch and NumPy may use different libraries, and oneDNN is a third: the fastest counts as the peak."""
    import torch

    torch.set_num_threads(threads)
    size = 2048
    a = torch.rand(size, size)
    packed = a.to_mkldnn()
    products = [lambda: a @ a, lambda: a.numpy() @ a.numpy(), lambda: torch.nn.functional.linear(packed, packed)]
    fastest = float("inf")
    for product in products * 8:
        start = time.perf_counter()
        product()  # type: ignore[no-untyped-call]
        fastest = min(fastest, time.perf_counter() - start)
    return {"gflops": 2 * size**3 / fastest / 1e9, "version": torch.__version__}


if __name__ == "__main__":
    if sys.argv[1] == "pytorch":
        run_pytorch(int(sys.argv[2]), sys.argv[3], sys.argv[4:])
    elif sys.argv[1] == "sklearn":
        print(json.dumps(run_sklearn(sys.argv[2], int(sys.argv[3]))))
    else:
        print(json.dumps(run_sgemm(int(sys.argv[2]))))
