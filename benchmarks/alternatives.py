"""Run the paper's alternatives, and set each result beside its claim."""

from pathlib import Path
from typing import Any

from benchmarks.measure import machine, measure
from pipeline.core import markdown
from pipeline.core.errors import run
from pipeline.core.files import read_json, write_text
from pipeline.paper.estimate.tables import ESTIMATE
from pipeline.workspace import ROOT, Workspace

SAMPLE = 0.1
DESIGNS: list[tuple[str, dict[str, Any], str]] = [
    ("Default: embedding 128, GRU, mse", {}, "Its choice"),
    ("The same, another seed", {"train.seed": 1}, "–"),
    ("Embedding 64", {"network.embedding_sizes": [64]}, "Less accurate than 128"),
    ("Embedding 32", {"network.embedding_sizes": [32]}, "Less accurate than 128"),
    ("Conv1D for GRU", {"network.sequence_layer": "conv1d"}, "No better"),
    ("Syllables as letter numbers", {"network.input": "letters"}, "A little over 70%"),
    ("Cross-entropy for mse", {"train.loss": "cross_entropy"}, "Not tried"),
    ("21 networks", {"datasets.layout": "merged"}, "1.5% less accurate"),
    ("One padded network", {"datasets.layout": "padded"}, "Under 80%, and slower"),
]

TEXT = """\
# The paper's alternatives

Written by `python -m benchmarks.alternatives`, on {machine}.

Each row is one run on the same {sample:.0%} of the lemmas, so compare the rows with one another and not with the
full-size results. The second row shows how far chance alone moves a figure. All designs get the settings that were
tuned for the default one.

The C1 and C2 columns are the share of test words for which the whole algorithm gives the right class and stresses.
P_1 is the paper's estimate for unseen forms, in which short words weigh most.

{designs}
"""


def try_designs() -> str:
    workspace, rows = Workspace(ROOT / "build/alternatives"), []
    for name, changes, claim in DESIGNS:
        print(name, flush=True)
        workspace.configure({"source.sample": SAMPLE, **changes})
        measure(workspace, "inputs")
        seconds = measure(workspace, "--force", "--single-item", "train").seconds
        measure(workspace, "estimate")
        found = read_json(workspace.folder / ESTIMATE)
        whole = [found["end_to_end"][split][name]["accuracy"] for name in ("C1", "C2") for split in ("form", "lemma")]
        setting = ", ".join(f"`{key}={value}`" for key, value in changes.items())
        shares = ["–" if share is None else f"{share:.1%}" for share in [*whole, found["C1"]["P"]["form"]]]
        rows.append([name, setting, *shares, f"{seconds:.0f} s", claim])
    figures = ["C1 by form", "C1 by lemma", "C2 by form", "C2 by lemma", "P_1", "Training"]
    return markdown.table(["Design", "Setting", *figures, "The paper's claim"], rows)


def main() -> None:
    text = TEXT.format(machine=machine(), sample=SAMPLE, designs=try_designs())
    write_text(Path("reports/alternatives.md"), text)


if __name__ == "__main__":
    run(main)
