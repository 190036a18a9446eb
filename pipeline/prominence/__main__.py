"""The command `python -m pipeline.prominence`."""

import argparse
from collections.abc import Iterator
from typing import get_args

from pipeline.core.command import given_text, write_utf8
from pipeline.core.errors import run
from udarenie import Accentor
from udarenie.text.tokens import NotationName


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m pipeline.prominence",
        description="Print each word of a Russian text with its prominence, from 0 to 1, and * if it is prominent.",
    )
    parser.add_argument("text", nargs="*", metavar="TEXT", help="(default: standard input)")
    parser.add_argument("--ssml", action="store_true", help="write SSML, with stress and each sentence's emphasis")
    parser.add_argument("--notation", choices=get_args(NotationName), default="acute", help="of stress in the SSML")
    arguments = parser.parse_args()
    write_utf8(_answer(given_text(arguments.text), Accentor(notation=arguments.notation) if arguments.ssml else None))


def _answer(text: str, accentor: Accentor | None) -> Iterator[str]:
    # These take seconds to import, which --help and a slip should not wait for.
    from pipeline.prominence.emphasis import rate
    from pipeline.prominence.ssml import write_ssml
    from pipeline.prominence.storage import load_model

    model = load_model()
    if accentor:
        yield write_ssml(text, rate(model, text), accentor)
        return
    for words in rate(model, text):
        for start, end, prominence in words:
            yield f"{text[start:end]}\t{prominence:.2f}\t{'*' * (prominence >= model.threshold)}\n"
        yield "\n"


run(main)
