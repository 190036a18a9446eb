"""Write the report, its pictures, and the data of DVC's plots."""

from pathlib import Path

from pipeline.core.files import write_text
from pipeline.core.pages import write_figure, write_page
from pipeline.paper.report.document import TEMPLATE, parts
from pipeline.paper.report.figures import FIGURES
from pipeline.paper.report.plots import plot_data
from pipeline.paper.report.results import load_results

FOLDER = Path("reports")


def main() -> None:
    results = load_results()
    for name, draw in FIGURES.items():
        write_figure(FOLDER / f"figures/{name}.png", draw(results))
    for name, rows in plot_data(results).items():
        write_text(FOLDER / f"plots/{name}.csv", rows.round(4).to_csv(index=False, lineterminator="\n"))
    write_page(FOLDER / "README.md", TEMPLATE, parts(results))
