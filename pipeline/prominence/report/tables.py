"""The paper's Tables 1 to 8, each with our rows. A corpus is named by its language."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import polars as pl

from pipeline.core import markdown
from pipeline.prominence.features import Statistics
from pipeline.prominence.report import names, paper
from pipeline.prominence.report.experiments import Corpus, Experiment
from pipeline.prominence.terms import BASELINE, CLASSIFIERS, LANGUAGES
from pipeline.training.bootstrap import Estimate

_PAPER, _RULE, _VOTED = "The paper", "half", pl.col("votes") > 0
_MOST_VOTED = 6


def paper_tables(corpora: Mapping[str, Corpus], ranking: pl.DataFrame) -> dict[str, str]:
    third = {name: corpus.third for name, corpus in corpora.items() if len(corpus.third.words)}
    return {
        "table_1": _classes(corpora),
        "table_2": _votes(corpora),
        "table_3": _scores(paper.TABLE_3, {name: corpus.first for name, corpus in corpora.items()}),
        "table_4": markdown.table(["Model", "Corpus", "Features, the most useful first"], _rankings(ranking)),
        "table_5": _scores(paper.TABLE_5, {name: corpus.second for name, corpus in corpora.items()}),
        "table_6": _minority(third),
        "table_7": _top_words(third),
        "table_8": _called(third),
    }


def _classes(corpora: Mapping[str, Corpus]) -> str:
    found = [paper.TABLE_1, *(Statistics.learn(corpus.first.words).precision for corpus in corpora.values())]
    rows = [[kind.capitalize(), *_percents(each.get(kind) for each in found)] for kind in paper.TABLE_1]
    return markdown.table(["Class", _PAPER, *corpora], rows)


def _votes(corpora: Mapping[str, Corpus]) -> str:
    found = [paper.TABLE_2, *(_by_votes(corpus.words) for corpus in corpora.values())]
    rows = [
        [votes, *(_count(each[votes], sum(each.values())) if votes in each else "" for each in found)]
        for votes in sorted(set[int]().union(*found))
    ]
    return markdown.table(["Readers", _PAPER, *corpora], rows)


def _scores(printed: Mapping[str, Sequence[float]], experiments: Mapping[str, Experiment]) -> str:
    rows = [[_PAPER, measure, *_percents(values), ""] for measure, values in printed.items()]
    for name, experiment in experiments.items():
        found = [experiment.scores(method, _RULE) for method in paper.METHODS]
        rows += [[name, measure, *(Estimate.of(each[measure]).percent() for each in found)] for measure in printed]
    return markdown.table(["", "", *map(names.METHODS.__getitem__, paper.METHODS)], rows)


def _rankings(ranking: pl.DataFrame) -> Iterator[list[str]]:
    def listed(groups: Iterable[tuple[str, bool]]) -> str:
        return ", ".join(f"**{names.GROUPS[group]}**" if kept else names.GROUPS[group] for group, kept in groups)

    for method, parts in paper.TABLE_4.items():
        printed = ((group, not at) for at, part in enumerate(parts) for group in part.split())
        yield [names.METHODS[method], _PAPER, listed(printed)]
        for language, name in LANGUAGES.items():
            means = (
                ranking.filter(language=language, method=method, rule=_RULE)
                .group_by("group")
                .agg(pl.mean("rank", "kept"))
            )
            yield ["", name, listed(means.sort("rank", "group").select("group", pl.col("kept") >= 0.5).rows())]


def _minority(experiments: Mapping[str, Experiment]) -> str:
    rows = [[_PAPER, votes, f"{count:,} ({share}%)"] for votes, (count, share) in paper.TABLE_6.items()]
    for name, each in experiments.items():
        rows += [[name, votes, _count(count, len(each.words))] for votes, count in _by_votes(each.words).items()]
    return markdown.table(["", "Readers", "Words"], rows)


def _top_words(experiments: Mapping[str, Experiment]) -> str:
    methods = [None, *(method for method in names.METHODS if method != BASELINE)]
    rows = [[_PAPER, voted, *row[:2], *_percents(row[2:]), ""] for voted, row in paper.TABLE_7.items()]
    voted, most = (
        _VOTED.sum().over("sentence").clip(1, _MOST_VOTED),
        pl.col("votes") == pl.max("votes").over("sentence"),
    )
    for name, whole in experiments.items():
        counts = whole.words.select(voted.unique().sort()).to_series()
        parts = {f"{n}{' or more' * (n == _MOST_VOTED)}": (whole.where(voted == n), _VOTED) for n in counts}
        for label, (part, is_right) in (parts | {"All": (whole, _VOTED), "All, strictly": (whole, most)}).items():
            sizes = part.words.group_by("sentence").len()["len"].to_numpy()
            found = [Estimate.of(part.top_word(method, _RULE, is_right)) for method in methods]
            cells = map(Estimate.percent, found) if part is whole else _percents(each.value for each in found)
            rows.append([name, label, len(sizes), f"{sizes.mean():.0f} ± {sizes.std():.0f}", *cells])
    headers = [names.METHODS[method] if method else "By chance" for method in methods]
    return markdown.table(["", "Words with a vote", "Sentences", "Length", *headers], rows)


def _called(experiments: Mapping[str, Experiment]) -> str:
    rows = [[_PAPER, votes, *_percents(shares)] for votes, shares in paper.TABLE_8.items()]
    for name, experiment in experiments.items():
        answers = [experiment.answers(method, _RULE) for method in CLASSIFIERS]
        for votes in _by_votes(experiment.words):
            rows.append(
                [name, votes, *_percents(each.filter(votes=votes)["called"].to_numpy().mean() for each in answers)]
            )
    return markdown.table(["", "Readers", *map(names.METHODS.__getitem__, CLASSIFIERS)], rows)


def _by_votes(words: pl.DataFrame) -> dict[int, int]:
    return dict(words.filter(_VOTED).group_by("votes").len().sort("votes").rows())


def _count(part: int, whole: int) -> str:
    return f"{part:,} ({part / whole:.1%})"


def _percents(shares: Iterable[float | None]) -> list[str]:
    return ["" if share is None else f"{100 * share:.0f}" for share in shares]
