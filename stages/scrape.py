"""Read the chosen dictionary into the table of forms."""

import sys
from collections import Counter

from pipeline.core.files import write_json
from pipeline.paper.corpus.tables import FORMS, ORIGIN, REJECTS
from pipeline.paper.dictionary.choice import open_dictionary
from pipeline.paper.dictionary.rejects import check_rejects
from pipeline.paper.dictionary.settings import SourceSettings
from pipeline.sources.forms import collect_forms


def main() -> None:
    settings = SourceSettings.load()
    source, dictionary = open_dictionary(settings)
    for remark in dictionary.remarks:
        print(remark, file=sys.stderr)
    scraped = collect_forms(dictionary, settings.sample)
    REJECTS.write(scraped.rejects)
    check_rejects(scraped, source.title, settings.max_rejected)
    FORMS.write(scraped.forms)
    write_json(
        ORIGIN,
        {"source": source.model_dump(exclude={"download", "repository"}), "sample": settings.sample, **scraped.ledger},
    )
    print(f"{len(scraped.forms):,} forms. {len(scraped.rejects):,} rejects are in {REJECTS.path}.")
    for reason, count in Counter(scraped.rejects["reason"].to_pylist()).most_common():
        print(f"{count:>9,}  {reason}")
