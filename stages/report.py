"""Write the report, its pictures, and the data of DVC's plots."""

from pathlib import Path

from pipeline.core.files import atomic, write_text
from pipeline.report.document import write_report
from pipeline.report.figures import FIGURES
from pipeline.report.plots import plot_data
from pipeline.report.results import load_results

FOLDER = Path("reports")


def main() -> None:
    results = load_results()
    for name, draw in FIGURES.items():
        with atomic(FOLDER / f"figures/{name}.png") as draft:
            draw(results).savefig(draft, format="png", dpi=110)
    for name, rows in plot_data(results).items():
        write_text(FOLDER / f"plots/{name}.csv", rows.round(4).to_csv(index=False, lineterminator="\n"))
    write_text(FOLDER / "README.md", write_report(results))
