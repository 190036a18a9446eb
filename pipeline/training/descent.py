"""Training a network whose weights are mostly in tables of vectors."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from pipeline.training.backend import keras, tf
from pipeline.training.rate import warm_cosine
from pipeline.training.settings import Schedule
from pipeline.training.watching import watch

_FIRST_SQUARES = 1e-8

Loss = Callable[..., Any]


def descend(
    model: keras.Model, tables: Sequence[str], loss: Loss, batches: Iterator[Any], schedule: Schedule, name: str
) -> None:
    """`tables` names Embedding layers. A batch is a tuple of arrays, whose first two sizes may vary."""
    first = next(batches)
    specs = [tf.TensorSpec([None] * min(part.ndim, 2) + list(part.shape[2:]), part.dtype) for part in first]
    embeddings = [model.get_layer(table).embeddings for table in tables]
    step = tf.function(_step(model, embeddings, loss, schedule), input_signature=specs, autograph=False)
    watch((float(step(*batch)) for batch in islice(chain([first], batches), schedule.steps)), schedule.steps, name)


def _step(model: keras.Model, tables: list[Any], loss: Loss, schedule: Schedule) -> Loss:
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
