"""Prominence from one reader's speech: how high, loud and long each word's stressed vowel is."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import parselmouth
import polars as pl
from scipy.special import expit

from pipeline.core.errors import PipelineError
from pipeline.prominence.corpora.festvox import Recording
from pipeline.prominence.corpora.rows import Row
from udarenie.accentor import Accentor
from udarenie.text.letters import count_vowels

_PITCH = {"time_step": 0.005, "pitch_floor": 60, "pitch_ceiling": 320}
_MEASURES = ("pitch", "energy", "duration")
_SOFTNESS = 0.25
"""How gradually `strength` rises through the threshold, in the score's units."""
_ENDS_SENTENCE = re.compile(r"[.!?]\W*$").search


def label(recordings: Iterable[Recording], share: float) -> tuple[list[Row], dict[str, Any]]:
    """The words, of which `share` are prominent, and how the labelling went. Commas are dropped: many are pauses."""
    accentor, found, unaligned = Accentor(notation="plus"), list[dict[str, Any]](), []
    for recording in recordings:
        if count_vowels(recording.text.lower()) == len(recording.vowels) > 0:
            found += _measure(recording, accentor)
        else:
            unaligned.append(recording.name)
    if not found:
        raise PipelineError("no recording has as many vowels in its phones as in its text")
    words = pl.DataFrame(found, infer_schema_length=None).with_columns(score=_score())
    scores = words["score"].fill_null(-np.inf).to_numpy()
    above = scores - np.quantile(scores[words["word"].str.contains(r"\w").to_numpy()], 1 - share, method="lower")
    labels = zip(words["sentence"], words["word"], (above > 0).tolist(), expit(above / _SOFTNESS).tolist(), strict=True)
    rows = [Row(sentence, word, int(vote), 1, round(strength, 3)) for sentence, word, vote, strength in labels]
    phones = words["phone"].drop_nulls().to_list()
    return rows, {
        "recordings": words["recording"].n_unique(),
        "unaligned": unaligned,
        "stressed_words": len(phones),
        "stressed_in_the_phones_too": round(float(np.mean([phone == 2 * phone[0] for phone in phones])), 4),
    }


def _score() -> pl.Expr:
    """Each measure is in deviations from the mean of its vowel, since а is louder and longer than и."""
    centred = [pl.col(name) - pl.col(name).mean().over(pl.col("phone").str.head(1)) for name in _MEASURES]
    mean = pl.mean_horizontal((each / each.std()).fill_nan(0).fill_null(0).clip(-3, 3) for each in centred)
    return pl.when(pl.col("phone").is_not_null()).then(mean)


def _measure(recording: Recording, accentor: Accentor) -> Iterator[dict[str, Any]]:
    try:
        sound = parselmouth.Sound(str(recording.sound))
    except parselmouth.PraatError:
        raise PipelineError(f"{recording.sound} is missing, or is not a sound") from None
    pitch, intensity = sound.to_pitch_ac(**_PITCH), sound.to_intensity()
    voiced = (hertz := pitch.selected_array["frequency"]) > 0
    heights = _Contour(pitch.xs()[voiced], 12 * np.log2(hertz[voiced]), recording)
    levels = _Contour(intensity.xs(), intensity.values[0], recording)
    text = recording.text
    stressed = {
        word.start: recording.vowels[count_vowels(text[: word.start].lower()) + word.readings[0].main - 1]
        for word in accentor.analyse(text)
        if word.readings
    }
    sentence = 1
    for token in re.finditer(r"[^\s,]+", text):
        row: dict[str, Any] = {"recording": recording.name, "sentence": f"{recording.name}.{sentence}"}
        row |= {"word": token[0].replace("+", ""), **dict.fromkeys(("phone", *_MEASURES))}
        if vowels := [vowel for start, vowel in stressed.items() if token.start() <= start < token.end()]:
            phone, start, end = vowels[-1]
            row |= {"phone": phone, "pitch": heights.peak(start, end), "energy": levels.peak(start, end)}
            row["duration"] = float(np.log(end - start))
        yield row
        sentence += bool(_ENDS_SENTENCE(token[0]))


class _Contour:
    """Pitch and loudness sink as an utterance goes on, so each is measured from its own trend over the vowels."""

    def __init__(self, times: np.ndarray, values: np.ndarray, recording: Recording) -> None:
        bounds = np.array([(vowel.start, vowel.end) for vowel in recording.vowels]).ravel()
        in_vowel = bounds.searchsorted(times) % 2 == 1
        self._times, values = times[in_vowel], values[in_vowel]
        self._values = (
            values - np.polyval(np.polyfit(self._times, values, 1), self._times) if len(values) > 2 else values * 0
        )

    def peak(self, start: float, end: float) -> float | None:
        """Not quite the highest, which may be a slip of the tracker."""
        values = self._values[(self._times >= start) & (self._times <= end)]
        return float(np.quantile(values, 0.8)) if len(values) else None
