"""The command `python -m pipeline.show`: the headline estimates of the last run."""

from pipeline.core.errors import run
from pipeline.core.files import read_json
from pipeline.paper.estimate.summary import with_interval
from pipeline.paper.estimate.tables import ESTIMATE


def main() -> None:
    estimate = read_json(ESTIMATE)
    for name in ("C1", "C2"):
        found = estimate[name]
        for split, label in [("form", f"P_{name} ="), ("lemma", "  by lemma:")]:
            tested = estimate["end_to_end"][split][name]
            value = with_interval(found["P_C"][split], *found["P_C_interval"][split])
            print(f"{label} {value}; test words: {tested['words']:,}; their families: {tested['families']:,}")
        print(f"  the paper's Table 4 under the same weights: {found['table4']['P_C']:.4f}")


if __name__ == "__main__":
    run(main)
