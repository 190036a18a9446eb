"""What marking a file finds out, besides the marks."""

import re
from collections import Counter
from dataclasses import dataclass, field

from udarenie.marking.doubts import Doubt
from udarenie.text.letters import VOWELS

NOTHING_MARKED = "has Russian words, but none was marked: are they code, or tagged or spelt as another language?"

_VOWEL = f"[{VOWELS}]"
_LONGER_WORD = f"(?i){_VOWEL}[бвгджзйклмнпрстфхцчшщъь]*{_VOWEL}"
_MARK = f"(?i){_VOWEL}(?:\u0301|'[а-я])|\\+{_VOWEL}"


@dataclass
class Findings:
    doubts: Counter[Doubt] = field(default_factory=Counter)
    has_words: bool = False
    """Whether it has Russian words of more than one syllable."""
    has_marks: bool = False

    def compare(self, text: str, marked: str) -> None:
        self.has_marks = self.has_marks or marked != text or bool(re.search(_MARK, text))
        self.has_words = self.has_words or self.has_marks or bool(re.search(_LONGER_WORD, text.replace("ё", "")))

    @property
    def nothing_marked(self) -> bool:
        return self.has_words and not self.has_marks
