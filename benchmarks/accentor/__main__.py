from pathlib import Path

from benchmarks.accentor.accuracy import accuracy
from benchmarks.accentor.speed import speed
from benchmarks.accentor.tools import SILERO, Tool, build_wheel
from benchmarks.measure import machine
from pipeline.core.errors import run
from pipeline.core.pages import write_page


def main() -> None:
    wheel = build_wheel()
    tools = Tool.install("silero", *SILERO), Tool.install("udarenie", str(wheel), afresh=True)
    figures = {"machine": machine(), **accuracy(*tools), **speed(*tools, wheel)}
    write_page(Path("reports/accentor/README.md"), Path(__file__).with_name("report.md"), figures)


run(main)
