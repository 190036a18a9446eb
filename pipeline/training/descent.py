"""A training step for networks whose weights are mostly in tables of vectors."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from pipeline.training.backend import keras, tf
from pipeline.training.rate import warm_cosine
from pipeline.training.settings import Schedule

_FIRST_SQUARES = 1e-8


def traced(function: Callable[..., Any], example: Sequence[np.ndarray]) -> Callable[..., Any]:
    """One graph for arrays like these, with any number of words and of vowels."""
    shapes = ([None] * min(array.ndim, 2) + list(array.shape[2:]) for array in example)
    specs = [tf.TensorSpec(shape, array.dtype) for shape, array in zip(shapes, example, strict=True)]
    return tf.function(function, input_signature=specs, autograph=False)


def descent(model: keras.Model, tables: list[Any], loss: Callable[..., Any], schedule: Schedule) -> Callable[..., Any]:
    """Adam for the layers, and Adagrad for the rows of the tables that a batch has used.

    Keras's own optimisers pass over a whole table at every step, which takes longer than all the rest.
    """
    rate = warm_cosine(schedule.learning_rate, schedule.steps, schedule.steps // 20)
    layers = [weight for weight in model.trainable_variables if not any(weight is table for table in tables)]
    optimizer = keras.optimizers.Adam(rate, beta_2=0.99, weight_decay=schedule.weight_decay)
    optimizer.build(layers)
    squares = [tf.Variable(tf.fill(table.shape, _FIRST_SQUARES)) for table in tables]

    def step(*batch: Any) -> Any:
        with tf.GradientTape() as tape:
            value = loss(*batch)
        of_tables, of_layers = tape.gradient(value, [[weight.value for weight in part] for part in (tables, layers)])
        pace = rate(optimizer.iterations) * schedule.table_learning_rate / schedule.learning_rate
        for table, sums, rows in zip(tables, squares, of_tables, strict=True):
            tf.raw_ops.ResourceSparseApplyAdagrad(
                var=table.value.handle, accum=sums.handle, lr=pace, grad=rows.values, indices=rows.indices
            )
        optimizer.apply(list(map(tf.convert_to_tensor, of_layers)), layers)
        return value

    return step
