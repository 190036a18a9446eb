"""The plain arrays that a cheap stage hands to a slow one, and the slow one hands back.

Training depends on these files and not on the code that made them, so tidying that code retrains nothing.
"""

import re
from collections.abc import Iterable, Mapping
from importlib.metadata import packages_distributions, version
from pathlib import Path

import numpy as np

from pipeline.core.files import atomic, write_json

Arrays = dict[str, np.ndarray]

TENSORFLOW = ("keras", "numpy", "tensorflow")
LOCK = Path("requirements.lock")
_TEXT = ".text"
"""Ends the name of an array of strings, which is stored as UTF-8 lines, since NumPy would pickle it."""


def write_inputs(folder: Path, jobs: Iterable[tuple[str, Arrays]], libraries: Iterable[str]) -> None:
    """The arrays of each job, and the versions of the libraries that will learn from them."""
    write_results(folder, jobs)
    write_versions(folder, libraries)


def write_versions(folder: Path, libraries: Iterable[str]) -> None:
    """For each module, the version that is installed and the one that is pinned. A change of either retrains."""
    pins = re.findall(r"^([\w.-]+)==(\S+)", LOCK.read_text(encoding="utf-8"), re.MULTILINE)
    distributions = packages_distributions()
    names = sorted({name.lower().replace("_", "-") for module in libraries for name in distributions[module]})
    found = {name: {"installed": version(name), "pinned": [pin for of, pin in pins if of == name]} for name in names}
    write_json(folder / "libraries.json", found)


def write_results(folder: Path, jobs: Iterable[tuple[str, Mapping[str, np.ndarray]]]) -> None:
    with atomic(folder) as draft:
        draft.mkdir()
        for name, arrays in jobs:
            np.savez(draft / f"{name}.npz", allow_pickle=False, **dict(map(_stored, arrays.items())))


def read_folder(folder: Path) -> dict[str, Arrays]:
    """Each job's arrays, in the order of the jobs' names."""
    return {path.stem: _read(path) for path in sorted(folder.glob("*.npz"))}


def _stored(item: tuple[str, np.ndarray]) -> tuple[str, np.ndarray]:
    name, array = item
    if np.asarray(array).dtype != object:
        return name, array
    return name + _TEXT, np.frombuffer("".join(f"{line}\n" for line in array).encode(), np.uint8)


def _read(path: Path) -> Arrays:
    arrays = {}
    with np.load(path) as stored:
        for name, array in stored.items():
            is_text = name.endswith(_TEXT)
            lines = array.tobytes().decode().split("\n")[:-1] if is_text else ()
            arrays[name.removesuffix(_TEXT)] = np.array(lines, object) if is_text else array
    return arrays
