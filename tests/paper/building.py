"""The stages before training, in memory."""

from pipeline.core.arrays import apply
from pipeline.paper.corpus.classify import classify
from pipeline.paper.corpus.deduplicate import deduplicate
from pipeline.paper.corpus.tables import CLASSES, FORMS, SYLLABLES
from pipeline.sources.forms import collect_forms
from pipeline.sources.paradigms import read_paradigms
from udarenie.text.syllables import syllabify


def sort(table, rows):
    return rows.sort_by([(name, "ascending") for name in table.key])


def classes_of(lines, function_words=()):
    forms = sort(FORMS, collect_forms(read_paradigms(list(lines))).forms)
    return sort(CLASSES, classify(deduplicate(forms), function_words))


def words_of(lines):
    words = classes_of(lines)
    return words.append_column("syllables", apply(syllabify, words["word"], SYLLABLES.type))
