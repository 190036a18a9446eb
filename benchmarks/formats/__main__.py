import random
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.accentor.speed import all_books, read_novel, silero_on_novel
from benchmarks.accentor.tools import SILERO, Tool, build_wheel
from benchmarks.formats import cost, scale
from benchmarks.measure import machine
from pipeline.accentor.texts.corpora import read_text
from pipeline.core.errors import run
from pipeline.core.pages import write_page
from udarenie.text.notation import bare

_SHELF = 160


def main() -> None:
    ours = Tool.install("udarenie-parquet", f"{build_wheel()}[parquet]", afresh=True)
    paths, novel = all_books(), _paragraphs(read_novel())
    books = [_paragraphs(bare(read_text(path))) for path in random.Random(0).sample(paths, len(paths))]
    silero = silero_on_novel(Tool.install("silero", *SILERO), "\n".join(novel))
    with TemporaryDirectory() as name:
        folder = Path(name)
        figures = {
            "costs": cost.costs(ours, novel, silero, folder),
            "options": cost.options(ours, novel, silero, folder),
            "cores": scale.two_cores(ours, books[:_SHELF], folder),
            "memory": scale.memory(ours, books, folder),
            **scale.start(ours, folder),
        }
    figures |= {"machine": machine(), "silero": f"{silero:,.0f}"}
    write_page(Path("reports/benchmarks/formats.md"), Path(__file__).with_name("report.md"), figures)


def _paragraphs(text: str) -> list[str]:
    return [" ".join(words) for line in text.splitlines() if (words := line.split())]


run(main)
