"""What a network is: its design and its weights."""

from typing import Literal, NamedTuple

import numpy as np
from pydantic import BaseModel

from pipeline.paper.networks.settings import NetworkSettings


class Answer(NamedTuple):
    """What one output of a network means. Stresses are 0 where the network does not tell them."""

    word_class: str
    first: int
    second: int


class Design(BaseModel):
    """All that is needed to build a network and to read its input and output."""

    format: Literal[1] = 1
    syllables: int
    embedding_size: int
    settings: NetworkSettings
    answers: list[Answer]
    vocabulary: list[str]
    """The syllables with codes 1, 2, …"""

    @property
    def padding(self) -> int:
        """The code that fills out a short word in the padded network."""
        return len(self.vocabulary) + 1


class Network(NamedTuple):
    design: Design
    weights: list[np.ndarray]
