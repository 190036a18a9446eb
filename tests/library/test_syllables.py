import pytest
from hypothesis import given
from hypothesis import strategies as st

from udarenie.text.letters import ALPHABET, count_vowels
from udarenie.text.syllables import syllabify

PAPER = """
про·стой зве·зда ло·дка до·бро ве·сна ве·сло до·зма ко·рма то·мный пар·та кол·ба лом·кий брон·за
лей·ка вой·дем тай·на кай·ма сай·ра май·на кон·церт би·о·хи·ми·я бе·здна те·мно·-о·ран·жев
"""


@pytest.mark.parametrize("divided", PAPER.split())
def test_the_papers_examples(divided):
    assert syllabify(divided.replace("·", "")) == divided.split("·")


@pytest.mark.parametrize("divided", ["боль·но", "подъ·езд", "семь·я", "взгляд", "ё·жик", "солн·це", "ка·кой·-то"])
def test_signs_clusters_and_hyphens(divided):
    assert syllabify(divided.replace("·", "")) == divided.split("·")


def test_a_word_with_no_vowel_has_no_syllable():
    assert syllabify("вз") == []


@given(st.text(ALPHABET + "-", max_size=40).filter(count_vowels))
def test_syllables_join_to_the_word_and_have_one_vowel_each(word):
    syllables = syllabify(word)
    assert "".join(syllables) == word
    assert [count_vowels(syllable) for syllable in syllables] == [1] * count_vowels(word)
