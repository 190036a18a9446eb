"""What the pipeline takes from OpenCorpora's dictionary, through pymorphy3."""

from functools import cache

from pymorphy3 import MorphAnalyzer

_FUNCTION_PARTS = ("PREP", "CONJ", "PRCL")


@cache
def analyser() -> MorphAnalyzer:
    return MorphAnalyzer()


def function_words() -> set[str]:
    """All prepositions, conjunctions and particles."""
    dictionary = analyser().dictionary
    paradigms = range(len(dictionary.paradigms))
    wanted = {number for number in paradigms if dictionary.build_tag_info(number, 0).POS in _FUNCTION_PARTS}
    return {word for word, (paradigm, _) in dictionary.words.iteritems() if paradigm in wanted}


def lemmatise(word: str) -> str:
    """The likeliest lemma of a word, guessed from its ending if the word is unknown."""
    return analyser().parse(word)[0].normal_form
