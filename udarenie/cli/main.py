"""The command's arguments, and how a failure reaches the user."""

import argparse
import os
import sys

from udarenie.accentor import Accentor
from udarenie.cli.mark import mark_files
from udarenie.cli.word import explain
from udarenie.errors import UdarenieError
from udarenie.text.tokens import NOTATIONS

_BROKEN_PIPE, _INTERRUPTED = 141, 130


def main() -> None:
    options = vars(_parser().parse_args())
    try:
        if options.pop("command") == "word":
            words = options.pop("words")
            sys.stdout.buffer.write(explain(Accentor(**options), words).encode())
        else:
            files, output, as_json = (options.pop(name) for name in ("files", "output", "json"))
            mark_files(Accentor(**options), files or ["-"], output, as_json)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python would complain as it exits.
        sys.exit(_BROKEN_PIPE)
    except UdarenieError as error:
        sys.exit(f"udarenie: {error}")
    except OSError as error:
        sys.exit(f"udarenie: {error.filename or 'cannot write'}: {error.strerror}")
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # It takes a third as long as the whole start.

        print(parser.prog, version("udarenie"))
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="udarenie", description="Stress marks for Russian text.")
    parser.add_argument("--version", action=_Version, nargs=0, default=argparse.SUPPRESS, help="show the version")
    commands = parser.add_subparsers(dest="command", required=True)
    mark = commands.add_parser("mark", help="mark text", description="Mark stress and restore ё. The output is UTF-8.")
    word = commands.add_parser("word", help="explain words", description="Show syllables, readings, class and source.")
    word.add_argument("words", nargs="+", metavar="WORD")

    add = mark.add_argument
    add("files", nargs="*", metavar="FILE", help="text in UTF-8, UTF-16 or cp1251 (default: standard input)")
    add("-o", "--output", metavar="FILE", help="write here, and only if all goes well")
    add(
        "-n",
        "--notation",
        choices=NOTATIONS,
        default="acute",
        help="U+0301 (default), + before the vowel, or ' after it",
    )
    add("--json", action="store_true", help="write a JSON line for each word: offsets, readings, confidence, source")
    add("--no-yo", dest="yo", action="store_false", help="do not restore ё")
    add("--secondary", action="store_true", help="mark secondary stress too")
    add("--monosyllables", action="store_true", help="mark words of one syllable too")
    add("--homographs-only", action="store_true", help="mark only spellings that have several readings")
    add("--min-confidence", type=float, default=0.0, metavar="P", help="leave less certain words as they are (0 to 1)")
    add("--clitics", action="store_true", help="move stress onto a preposition or particle: за́ руку, не́ было")
    for command in (mark, word):
        command.add_argument("-d", "--dictionary", default=(), metavar="FILE", help="your own marked words and phrases")
        command.add_argument("--model", metavar="FOLDER", help="a model other than the released one")
    return parser
