"""Reading a user's dictionaries."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from udarenie.errors import DictionaryError
from udarenie.text.decoding import decode
from udarenie.words.dictionary import Dictionary

DictionarySource = str | os.PathLike[str] | Iterable[str] | Iterable[os.PathLike[str]]
"""A file, or the lines of one, or several files."""
_LARGEST = 20 * 2**20


def read_dictionary(source: DictionarySource) -> Dictionary:
    """Of several files, a later one wins."""
    given: list[Any] = [Path(source)] if isinstance(source, str | os.PathLike) else list(source)
    dictionary = Dictionary(line for line in given if not isinstance(line, os.PathLike))
    for path in (Path(each) for each in given if isinstance(each, os.PathLike)):
        dictionary.update(Dictionary(read_file(path).splitlines(), str(path)))
    return dictionary


def read_file(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST + 1)
    except OSError as error:
        raise DictionaryError(f"cannot read the dictionary {path}: {error.strerror}") from None
    if len(data) > _LARGEST:
        raise DictionaryError(f"the dictionary {path} is larger than {_LARGEST >> 20} MB")
    return "".join(decode([data], str(path)))
