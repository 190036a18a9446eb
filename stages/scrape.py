"""Read the chosen dictionary into the table of forms."""

from collections import Counter

from pipeline.core.errors import PipelineError
from pipeline.core.files import write_json
from pipeline.paper.corpus.tables import FORMS, ORIGIN, REJECTS
from pipeline.paper.dictionary.choice import open_dictionary
from pipeline.paper.dictionary.settings import SourceSettings
from pipeline.sources.forms import collect_forms


def main() -> None:
    settings = SourceSettings.load()
    source, dictionary = open_dictionary(settings)
    scraped = collect_forms(dictionary, settings.sample)
    REJECTS.write(scraped.rejects)
    reasons = Counter(scraped.rejects["reason"].to_pylist()).most_common()
    if not len(scraped.forms):
        cause = f"the commonest fault is: {reasons[0][0]}" if reasons else "it is empty, or source.sample is too small"
        raise PipelineError(f"{source.title} has no usable stressed word; {cause}")
    FORMS.write(scraped.forms)
    write_json(
        ORIGIN,
        {"source": source.model_dump(exclude={"download", "repository"}), "sample": settings.sample, **scraped.ledger},
    )
    print(f"{len(scraped.forms):,} forms. {len(scraped.rejects):,} rejects are in {REJECTS.path}.")
    for reason, count in reasons:
        print(f"{count:>9,}  {reason}")
