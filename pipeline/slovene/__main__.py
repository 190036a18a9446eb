"""The command `python -m pipeline.slovene`."""

import argparse
import sys

from pipeline.core.command import given_text, write_utf8
from pipeline.core.errors import PipelineError, run
from pipeline.slovene.accent import accent, read_items
from pipeline.slovene.network.model import Model


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m pipeline.slovene",
        description="Print each Slovene word with its accents, on a line of its own.",
    )
    parser.add_argument(
        "words", nargs="*", metavar="WORD[/TAG]", help="as in 'goro/N;ACC;SG' (default: standard input)"
    )
    items = list(read_items(given_text(parser.parse_args().words, "cp1250")))
    answers = accent(Model.load(), items)
    write_utf8(f"{answers[item].accented or item.word}\n" for item in items)
    if faults := [answer.fault for answer in answers.values() if answer.fault]:
        print(*(f"error: {fault}\n" for fault in faults[:-1]), sep="", end="", file=sys.stderr)
        raise PipelineError(faults[-1])


run(main)
