"""The report's tables of errors."""

import pandas as pd

from benchmarks.accentor import gold
from benchmarks.accentor.errors import KINDS, by_kind, judge, trials
from benchmarks.accentor.tools import Tool
from pipeline.core import markdown
from udarenie.text.notation import bare

_BANDS = [0, 0.6, 0.8, 0.9, 0.99, 1]


def accuracy(silero: Tool, ours: Tool) -> dict[str, str]:
    tools = {"Silero": silero, "Udarenie": ours}
    rows, judged = [], []
    texts = {"Prose": gold.prose(), "Verse": gold.verse(), "News": gold.news(), "Names": gold.names()}
    for title, text in texts.items():
        for name, tool in tools.items():
            frame = judge(text, tool.mark([bare(text)])[0][0])
            yo = frame["wrong_yo_counted"].sum() if title != "Verse" else "–"
            rows.append([title, name, f"{frame['scored'].sum():,}", frame["wrong_counted"].sum(), *by_kind(frame), yo])
            judged += [frame] * (tool is ours)
    headers = ["Text", "Tool", "Words", "Stress errors", *map(str.capitalize, KINDS), "ё errors"]
    return {
        "errors": markdown.table(headers, rows),
        "senses": _senses(tools),
        "confidence": _confidence(pd.concat(judged)),
    }


def _senses(tools: dict[str, Tool]) -> str:
    contexts, rows = gold.locks_and_castles(), []
    for name, tool in tools.items():
        answers = tool.mark(list(map(bare, contexts)))[0]
        scored = [trial for pair in zip(contexts, answers, strict=True) for trial in trials(*pair) if trial.scored]
        kinds = [
            [trial for trial in scored if trial.gold.lower().startswith("за\u0301") == castle]
            for castle in (True, False)
        ]
        rows.append([name, *(f"{sum(not trial.wrong for trial in kind)} of {len(kind)}" for kind in kinds)])
    return markdown.table(["Tool", "за́мок right", "замо́к right"], rows)


def _confidence(frame: pd.DataFrame) -> str:
    frame = frame[frame["scored"]]
    bands = pd.cut(frame["confidence"], _BANDS).cat.rename_categories(lambda band: f"{band.left:g} to {band.right:g}")
    bands = bands.cat.add_categories("One reading in the lexicon").mask(
        frame["kind"] == "lexicon", "One reading in the lexicon"
    )
    rows = [
        [band, f"{len(words):,}", f"{words['confidence'].mean():.1%}", f"{1 - words['wrong'].mean():.1%}"]
        for band, words in frame.groupby(bands, observed=True)
    ]
    return markdown.table(["Confidence", "Words", "Mean confidence", "Right"], rows)
