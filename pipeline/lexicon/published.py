"""The open lexicon's card. A column may be added, but any other change to its tables needs a new FORMAT."""

from pathlib import Path

from pipeline.core.card import Card
from pipeline.lexicon.read import source_of
from pipeline.lexicon.tables import SOURCES
from pipeline.sources.catalogue import find_source
from pipeline.sources.usage import frequency_credits

FORMAT = 1
FOLDER = Path("data/published-lexicon")

LIMITS = """\
- The sources are set against each other by rule. A slip that two dictionaries share stays, and so does a word that only
  one source has. `sources` shows how well a reading is attested.
- The source `reviewed`, `standing` and the `probability` of common homographs are model-labelled. The other
  probabilities are estimated from how common each lemma's other forms are.
- Balamoote's and festvox's lists have no lemmas or tags. Where no other source has the word, its lemma is a guess.
- A rare variant that only GiellaLT or only AOT has may be dropped. It is then in `disagreements`.
- The dictionaries list every form that grammar allows, including many that nobody uses.
- A reading's tags come from one source. Those from Wiktionary are the thinnest, and `upos` is `X` where it has none.
- Two values go beyond Universal Dependencies: `Variant=Second` is the second locative (в лесу́), and `Variant=Count` the
  form after a numeral (два часа́).
- Secondary stress is nearly all GiellaLT's, and a word has at most one.
- Each table is one Hugging Face split, named `train`."""


def lexicon_card(sample: float) -> Card:
    parts = {f"`{name}`": source_of(name) for name in SOURCES} | frequency_credits()
    summary = "Russian word forms with their stresses, lemmas and tags, from six sources that check each other."
    return Card("an open lexicon of Russian stress", summary, FORMAT, sample, find_source("lexicon"), parts, LIMITS)
