"""What the library raises."""


class UdarenieError(Exception):
    """A failure that the user can mend. The message names the cause."""


class ModelError(UdarenieError):
    """The model's files are missing, damaged, or from a later release."""


class DictionaryError(UdarenieError):
    """A user's dictionary cannot be read."""


class EncodingError(UdarenieError):
    """Bytes are not text in an encoding that is read."""


class FormatError(UdarenieError):
    """A file is not what its format requires, or is past a limit."""
