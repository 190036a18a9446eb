"""What marking a file finds out, besides the marks."""

import re
from dataclasses import dataclass, field

from udarenie.marking.doubts import Doubts
from udarenie.text.letters import CONSONANT, SIGNS, VOWEL
from udarenie.text.notation import ACUTE

NOTHING_MARKED = "has Russian words, but none was marked: are they code, or tagged or spelt as another language?"

_LONGER_WORD = f"(?i){VOWEL}(?:{CONSONANT}|[й{SIGNS}])*{VOWEL}"
_MARK = f"(?i){VOWEL}(?:{ACUTE}|'[а-я])|\\+{VOWEL}"


@dataclass
class Findings:
    doubts: Doubts = field(default_factory=Doubts)
    has_words: bool = False
    """Whether it has Russian words of more than one syllable."""
    has_marks: bool = False
    """Whether it had marks already, or was given some."""

    def compare(self, text: str, marked: str) -> None:
        """Take note of one more part of the file, before and after marking."""
        self.has_marks = self.has_marks or marked != text or bool(re.search(_MARK, text))
        self.has_words = self.has_words or self.has_marks or bool(re.search(_LONGER_WORD, text.replace("ё", "")))

    @property
    def nothing_marked(self) -> bool:
        return self.has_words and not self.has_marks
