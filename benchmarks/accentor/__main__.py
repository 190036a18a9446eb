from pathlib import Path
from string import Template

from benchmarks.accentor.accuracy import accuracy
from benchmarks.accentor.speed import speed
from benchmarks.accentor.tools import SILERO, Tool, build_wheel
from benchmarks.measure import machine
from pipeline.core.errors import run
from pipeline.core.files import write_text


def main() -> None:
    wheel = build_wheel()
    tools = Tool.install("silero", *SILERO), Tool.install("udarenie", str(wheel), afresh=True)
    template = Template(Path(__file__).with_name("report.md").read_text(encoding="utf-8"))
    report = template.substitute(machine=machine(), **accuracy(*tools), **speed(*tools, wheel))
    write_text(Path("reports/accentor/README.md"), report)


run(main)
