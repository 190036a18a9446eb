"""Listing the paths of an acyclic transducer in HFST's optimised-lookup format."""

import io
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from pyhfst.common import NO_SYMBOL_NUMBER, TRANSITION_TARGET_TABLE_START
from pyhfst.transducer import Transducer
from pyhfst.transducer_alphabet import TransducerAlphabet
from pyhfst.transducer_header import TransducerHeader

START = 0


class Arc(NamedTuple):
    """A step or a path: what it reads, what it writes, and the state where it ends."""

    upper: str
    lower: str
    target: int


class Graph(NamedTuple):
    arcs: dict[int, list[Arc]]
    finals: set[int]

    def crowded(self, most: int) -> set[int]:
        """The states that several arcs lead to, and more than `most` paths lead from."""

        @cache
        def paths(state: int) -> int:
            return (state in self.finals) + sum(paths(arc.target) for arc in self.arcs[state])

        entries = Counter(arc.target for arcs in self.arcs.values() for arc in arcs)
        return {state for state, count in entries.items() if count > 1 and paths(state) > most}


def read_graph(data: bytes, wanted: Callable[[str, str], bool]) -> Graph:
    """The part of a transducer that can be reached by arcs whose two symbols are wanted."""
    file = io.BytesIO(data)
    header = TransducerHeader(file)
    alphabet = TransducerAlphabet(file, header.get_symbol_count())
    transducer = Transducer(file, header, alphabet, header.is_weighted())
    symbols, table, wanted = alphabet.keyTable, transducer.transition_table, cache(wanted)
    graph, waiting = Graph({}, set()), [START]
    while waiting:
        if (state := waiting.pop()) in graph.arcs:
            continue
        final, rows = _state(transducer, state)
        arcs = (Arc(symbols[table.get_input(at)], symbols[table.get_output(at)], table.get_target(at)) for at in rows)
        graph.arcs[state] = [arc for arc in arcs if wanted(arc.upper, arc.lower)]
        graph.finals.update([state] * final)
        waiting += [arc.target for arc in graph.arcs[state]]
    return graph


def _state(transducer: Transducer, state: int) -> tuple[bool, list[int]]:
    """Whether a state is final, and its rows in the table of transitions. Only states with many arcs are indexed."""
    index, table = transducer.index_table, transducer.transition_table

    def rows(first: int, symbol: int | None = None) -> Iterator[int]:
        while (found := table.get_input(first)) != NO_SYMBOL_NUMBER and symbol in (None, found):
            yield first
            first += 1

    if (row := state - TRANSITION_TARGET_TABLE_START) >= 0:
        return table.is_final(row), list(rows(row + 1))
    slots = index.ti_input_symbols[state + 1 : state + 1 + transducer.header.get_input_symbol_count()]
    symbols = [symbol for symbol, found in enumerate(slots) if symbol == found]
    firsts = (index.get_target(state + 1 + symbol) - TRANSITION_TARGET_TABLE_START for symbol in symbols)
    return index.is_final(state), [row for run in map(rows, firsts, symbols) for row in run]
