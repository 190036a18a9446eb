"""The command `python -m pipeline.show`: the headline estimates of the last run."""

from pipeline.core.errors import run
from pipeline.core.files import read_json
from pipeline.paper.estimate.tables import METRICS


def main() -> None:
    metrics = read_json(METRICS)
    for name in ("P_C1", "P_C2"):
        ours, lemma, paper = (
            "not measurable" if found[name] is None else f"{found[name]:.4f}"
            for found in (metrics, metrics["by_lemma"], metrics["table4"])
        )
        print(f"{name} = {ours}  (by lemma: {lemma}; the paper's Table 4 under the same weights: {paper})")


if __name__ == "__main__":
    run(main)
