"""Training the context network to tell a hidden word from others, summing over the analyses that it may have.

Столы́ and стола́ then teach it ру́ки and руки́. A score comes to mean how much likelier the context makes an analysis.
"""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from pipeline.accentor.context.architecture import build_model
from pipeline.accentor.context.batches import Batch
from pipeline.accentor.context.inventory import Inventory
from pipeline.accentor.context.settings import NetworkSettings
from pipeline.training.backend import keras, session, tf
from pipeline.training.descent import descend
from udarenie.context.codes import PUNCTUATION
from udarenie.context.model import TABLES
from udarenie.words.lexicon import ENDINGS


def fit(batches: Iterator[Batch], settings: NetworkSettings, rows: dict[str, int]) -> keras.Model:
    with session():
        model = build_model(settings, rows)
        descend(
            model, TABLES, lambda *batch: _loss(model, Batch(*batch)), batches, settings.schedule, "context network"
        )
    return model


def table_sizes(packed: Mapping[str, np.ndarray], inventory: Inventory) -> dict[str, int]:
    lexemes, shapes = int(packed["lexemes"].max()) + 1, max(int(packed["shapes"].max()) + 1, ENDINGS)
    sizes = (lexemes, shapes, PUNCTUATION, lexemes, len(inventory.senses), len(inventory.tags))
    return dict(zip(TABLES, sizes, strict=True))


def _loss(model: keras.Model, batch: Batch) -> Any:
    senses, tags = (
        tf.concat([tf.reshape(own, [-1]), rivals], axis=0)
        for own, rivals in [(batch.senses, batch.rival_senses), (batch.tags, batch.rival_tags)]
    )
    context, vectors = model([batch.lexemes, batch.shapes, batch.punctuation, senses, tags], training=True)
    own, rivals = tf.split(vectors, [tf.size(batch.senses), tf.size(batch.rival_senses)])
    own = tf.reshape(own, [-1, tf.shape(batch.senses)[1], context.shape[1]])
    right = tf.reduce_logsumexp(tf.reduce_sum(own * context[:, None], axis=2) + batch.priors, axis=1, keepdims=True)
    scores = tf.concat([right, tf.matmul(context, rivals, transpose_b=True)], axis=1)
    return tf.reduce_mean(tf.nn.sparse_softmax_cross_entropy_with_logits(tf.zeros_like(batch.senses[:, 0]), scores))
