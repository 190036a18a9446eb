"""What the library raises."""

from typing import Self


class UdarenieError(Exception):
    """A failure that the user can mend. The message names the cause."""


class ModelError(UdarenieError):
    """The model's files are missing, damaged, from a later release, or from different builds."""


class DictionaryError(UdarenieError):
    """A user's dictionary cannot be read."""


class InputError(UdarenieError):
    """Something is wrong with a file.

    A reader seldom knows the name of its file, so the cause is kept apart, and a caller adds the name.

    >>> str(InputError("line 3 is not JSON").in_file("a.jsonl"))
    'a.jsonl: line 3 is not JSON'
    >>> error = InputError.the_file("is larger than 100 MB")
    >>> str(error), str(error.in_file("a.html"))
    ('it is larger than 100 MB', 'a.html is larger than 100 MB')
    """

    def __init__(self, cause: str, file: str | None = None, *, file_is_subject: bool = False) -> None:
        self.cause = cause
        self.file = file
        self.file_is_subject = file_is_subject
        if file_is_subject:
            super().__init__(f"{file or 'it'} {cause}")
        else:
            super().__init__(f"{file}: {cause}" if file else cause)

    @classmethod
    def the_file(cls, cause: str, file: str | None = None) -> Self:
        """An error whose cause goes on from the file's name, as "has no column 'text'" does."""
        return cls(cause, file, file_is_subject=True)

    def in_file(self, file: str) -> Self:
        """The same error, with the name of its file. If it names a file already, that one is inside this archive."""
        if self.file:
            return type(self)(str(self), file)
        return type(self)(self.cause, file, file_is_subject=self.file_is_subject)


class EncodingError(InputError):
    """Bytes are not text in an encoding that is read."""


class FormatError(InputError):
    """A file is not what its format requires, or is past a limit."""
