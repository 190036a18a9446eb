"""Stress marks for Russian text.

>>> mark("Дверь заперли на замок.")
'Дверь за́перли на замо́к.'
"""

import warnings
from collections.abc import Iterable, Iterator
from functools import cache
from typing import AnyStr

from udarenie.accentor import Accentor
from udarenie.errors import DictionaryError, EncodingError, FormatError, ModelError, UdarenieError
from udarenie.marking.analysis import Analysis, Candidate
from udarenie.marking.findings import NOTHING_MARKED
from udarenie.marking.stripper import Stripper
from udarenie.text.decoding import check_encoding
from udarenie.text.tokens import NotationName

__version__ = "0.3.0"
__all__ = [
    "Accentor",
    "Analysis",
    "Candidate",
    "DictionaryError",
    "EncodingError",
    "FormatError",
    "ModelError",
    "UdarenieError",
    "analyse",
    "mark",
    "mark_all",
    "mark_document",
    "strip",
    "strip_document",
]

_default = cache(Accentor)
_stripper = cache(Stripper)


def mark(text: str) -> str:
    """The text with U+0301 after each stressed vowel, and with ё. For other options, make an `Accentor`."""
    return _default().mark(text)


def mark_all(texts: Iterable[str]) -> Iterator[str]:
    """Each text as `mark` gives it, but faster. Texts are taken in batches, so it reads ahead."""
    return _default().mark_all(texts)


def analyse(text: str) -> list[Analysis]:
    """Each Russian word, with its offsets, readings, confidence and source."""
    return _default().analyse(text)


def mark_document(
    document: AnyStr,
    format: str,
    accentor: Accentor | None = None,
    *,
    css: bool = False,
    highlight: bool = False,
    encoding: str | None = None,
) -> AnyStr:
    """The same document with its text marked. Bytes come back in UTF-8, and an archive must be bytes."""
    from udarenie.formats.documents.editor import Editor

    editor = Editor(accentor or _default(), css, highlight, encoding=encoding and check_encoding(encoding))
    marked = editor.edit(document, format)
    if editor.findings.nothing_marked:
        warnings.warn(f"the document {NOTHING_MARKED}", stacklevel=2)
    return marked


def strip(text: str, *, notation: NotationName = "acute", yo: bool = True) -> str:
    """The text without stress marks on its Russian words. With `yo=False`, each ё becomes е too."""
    return _stripper(notation, yo).mark(text)


def strip_document(
    document: AnyStr, format: str, *, notation: NotationName = "acute", yo: bool = True, encoding: str | None = None
) -> AnyStr:
    """The same for a document. It also takes away what `css` and `highlight` drew."""
    from udarenie.formats.documents.editor import Editor

    return Editor(_stripper(notation, yo), encoding=encoding and check_encoding(encoding)).edit(document, format)
