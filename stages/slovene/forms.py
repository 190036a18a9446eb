"""Read the Slovene lexicon, and put its forms into folds."""

from collections import Counter
from pathlib import Path

from pipeline.core.files import write_json
from pipeline.slovene.forms import collect
from pipeline.slovene.lexicons.sloleks import read_sloleks
from pipeline.slovene.lexicons.unimorph import read_unimorph
from pipeline.slovene.settings import PARAMS, SourceSettings
from pipeline.slovene.tables import FORMS, LEDGER, REJECTS, UNIMORPH


def main() -> None:
    settings, skipped = SourceSettings.load(PARAMS), Counter[str]()
    if (path := Path(settings.lexicon)) == UNIMORPH:
        source, entries = "unimorph-slv", read_unimorph(path.read_text(encoding="utf-8"))
    else:
        source, entries = "sloleks", read_sloleks(path, skipped)
    forms, rejects, counts = collect(entries, settings)
    FORMS.write(forms)
    REJECTS.write(rejects)
    write_json(LEDGER, {"source": source, "sample": settings.sample, "automatic_entries": skipped.total(), **counts})
