"""The list of sources in data/sources.yaml."""

from pathlib import Path

from pipeline.core.card import Credit
from pipeline.core.params import Settings, read_yaml

CATALOGUE = Path("data/sources.yaml")


class Download(Settings):
    """An archive, at an address or in a package, and the file or folder that is read from it."""

    file: str
    sha256: str
    member: str
    member_sha256: str | None = None
    """Lets a mirror hold the member unpacked."""
    package: str | None = None
    debian: str | None = None
    """A Debian package and its version, as `apt-get download` takes them."""
    url: str | None = None


class Repository(Settings):
    """Single files at a commit. They and their hashes are listed in data/manifests/, under the source's name."""

    url: str
    """The address of the commit's files, to which a path is added."""
    archive: str | None = None
    """The RAR archive that holds them, if they are packed."""


class Source(Credit):
    download: Download | None = None
    repository: Repository | None = None


def find_source(name: str) -> Source:
    return Source(name=name, **read_yaml(CATALOGUE)[name])
