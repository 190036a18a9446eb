"""The stages before training, on the default dictionary and on one ten times its size."""

import re
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import Measured, machine, measure
from pipeline.core.errors import run
from pipeline.core.files import write_json
from pipeline.sources.catalogue import find_source
from pipeline.sources.download import read_source
from pipeline.workspace import Workspace

PREFIXES = ["", *(f"щ{consonant}" for consonant in "бвгджзкпт")]
"""No Russian word begins so, and no vowel is added: each copy is all new words in the same groups."""


def build(text: str, copies: int) -> Measured:
    with TemporaryDirectory() as folder:
        with (path := Path(folder, "paradigms.txt")).open("w", encoding="utf-8") as file:
            for prefix in PREFIXES[:copies]:
                file.write(re.sub(r"(?m)(?:^|(?<=[#,]))(?=[а-яё])", prefix, text))
        workspace = Workspace(Path(folder, "project"))
        workspace.configure({"source.kind": "file", "source.file": str(path)})
        return measure(workspace, "publish", "check_frequencies")


def main() -> None:
    text = read_source(find_source("zaliznyak")).decode()
    once, tenfold = build(text, 1), build(text, 10)
    ratio = round(tenfold.seconds / once.seconds, 1)
    result = {"machine": machine(), "time_ratio": ratio, "once": asdict(once), "tenfold": asdict(tenfold)}
    write_json(Path("reports/benchmarks/scale.json"), result)
    print(result)


if __name__ == "__main__":
    run(main)
