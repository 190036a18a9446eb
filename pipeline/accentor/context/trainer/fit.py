"""Training the context network to tell a hidden word from others, summing over the analyses that it may have.

Столы́ and стола́ then teach it ру́ки and руки́. A score comes to mean how much likelier the context makes an analysis.
"""

from typing import Any

import numpy as np

from pipeline.accentor.context.settings import NetworkSettings
from pipeline.accentor.context.trainer.architecture import build_model, named_weights
from pipeline.accentor.context.trainer.batches import Batch, batches
from pipeline.accentor.context.trainer.inputs import Inputs, LookAround
from pipeline.training.backend import keras, session, tf
from pipeline.training.descent import descend


def fit(inputs: Inputs, look_around: LookAround, settings: NetworkSettings) -> dict[str, np.ndarray]:
    """The weights of the trained network."""
    tables, examples = list(inputs.table_rows), batches(inputs, look_around, settings)
    with session():
        model = build_model(inputs, settings)
        descend(
            model, tables, lambda *batch: _loss(model, Batch(*batch)), examples, settings.schedule, "context network"
        )
    return named_weights(model, tables)


def _loss(model: keras.Model, batch: Batch) -> Any:
    """The cross-entropy of each hidden word against the negative samples."""
    senses, tags = (
        tf.concat([tf.reshape(own, [-1]), negatives], axis=0)
        for own, negatives in [(batch.senses, batch.negative_senses), (batch.tags, batch.negative_tags)]
    )
    context, vectors = model([batch.lexemes, batch.shapes, batch.punctuation, senses, tags], training=True)
    own, negatives = tf.split(vectors, [tf.size(batch.senses), tf.size(batch.negative_senses)])
    own = tf.reshape(own, [-1, tf.shape(batch.senses)[1], context.shape[1]])
    right = tf.reduce_logsumexp(tf.reduce_sum(own * context[:, None], axis=2) + batch.log_shares, axis=1, keepdims=True)
    scores = tf.concat([right, tf.matmul(context, negatives, transpose_b=True)], axis=1)
    return tf.reduce_mean(tf.nn.sparse_softmax_cross_entropy_with_logits(tf.zeros_like(batch.senses[:, 0]), scores))
