"""`python -m pipeline.accentor.release` copies the model that the accentor's stages have built into the package."""

import shutil
from contextlib import ExitStack
from pathlib import Path

from pipeline.accentor.tables import MODEL
from pipeline.core.errors import PipelineError, run
from pipeline.core.files import atomic
from udarenie import Accentor, ModelError
from udarenie.model.archives import CONTEXT, GUESSER, LEXICON, RELEASED
from udarenie.text.notation import ACUTE

_ARCHIVES = (LEXICON, CONTEXT, GUESSER)
_TRIAL = "около руки глокая куздра"
"""A plain word, a homograph and two made-up words, so that each of the three archives is used."""
_REBUILD = "run `dvc repro stages/accentor/dvc.yaml`"


def release(built: Path, package: Path) -> None:
    """No archive in the package is replaced until the model has marked text and all three are copied beside it."""
    _try_out(built)
    with ExitStack() as drafts:
        for name in _ARCHIVES:
            shutil.copyfile(built / name, drafts.enter_context(atomic(package / name)))


def _try_out(built: Path) -> None:
    if missing := [name for name in _ARCHIVES if not (built / name).is_file()]:
        raise PipelineError(f"{built} has no {missing[0]}: {_REBUILD}")
    try:
        marked = Accentor(model=built).mark(_TRIAL)
    except ModelError as error:
        raise PipelineError(f"the model in {built} does not load ({error}): {_REBUILD}") from None
    if not all(ACUTE in word or "ё" in word for word in marked.split()):
        raise PipelineError(f"the model in {built} leaves a word unmarked: {marked}")


def main() -> None:
    release(MODEL, RELEASED)
    print(f"Copied {MODEL} to {RELEASED}.")


if __name__ == "__main__":
    run(main)
