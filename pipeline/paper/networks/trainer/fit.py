"""Training one network once."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from pipeline.paper.networks.trainer.architecture import build_model, predict
from pipeline.paper.networks.trainer.job import POINTS, Job, Result
from pipeline.training.backend import keras, session
from pipeline.training.rate import warm_cosine

_CURVE_WORDS = 2048


def fit(job: Job) -> Result:
    random = np.random.default_rng(job.settings.seed)
    counts = np.bincount(job.codes[job.train].ravel(), minlength=job.design.padding + 1)
    codes = np.where(counts[job.codes] > 0, job.codes, job.unknown)
    samples = [random.permutation(np.flatnonzero(side))[:_CURVE_WORDS] for side in (job.train, job.test)]
    batches, curve = _batches(job, counts), []
    with session():
        model = _compile(build_model(job.design, job.letters, job.settings.seed), job)
        for point in range(1, POINTS + 1):
            # `model.fit` goes through tf.data, whose tuning thread can idle as long again before it lets go.
            losses = [model.train_on_batch(*batch) for batch in islice(batches, job.steps // POINTS)]
            train, test = (np.mean(predict(model, codes[rows]) == job.targets[rows]) for rows in samples)
            epoch = point / POINTS * job.steps * job.batch_size / job.train.sum()
            curve.append((epoch, float(np.mean(losses)), train, test))
        return Result(model.get_weights(), predict(model, codes[job.test]), curve)


def _compile(model: keras.Model, job: Job) -> keras.Model:
    settings = job.settings
    rate = warm_cosine(settings.learning_rate, job.steps, warmup=int(job.steps * settings.warmup))
    optimizer = keras.optimizers.Adam(rate, weight_decay=settings.weight_decay)
    optimizer.build(model.trainable_variables)  # Or TensorFlow would trace the training step twice.
    model.compile(optimizer, "mse" if settings.loss == "mse" else "categorical_crossentropy", jit_compile=False)
    return model


def _batches(job: Job, counts: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Shuffled batches without end, in which rare syllables now and then stand in for unseen ones.

    Targets are smoothed because mse has no gradient where a softmax saturates: with targets of 0 and 1,
    the initial networks learn to answer C1 and never recover.
    """
    settings, size, answers = job.settings, job.batch_size, len(job.design.answers)
    random = np.random.default_rng(settings.seed)
    forget = settings.forgetting / (settings.forgetting + np.maximum(counts, 1))
    wanted = np.eye(answers, dtype=np.float32) * (1 - settings.label_smoothing) + settings.label_smoothing / answers
    while True:
        order = random.permutation(np.flatnonzero(job.train))
        for rows in order[: len(order) // size * size].reshape(-1, size):
            codes = job.codes[rows]
            yield np.where(random.random(codes.shape) < forget[codes], job.unknown, codes), wanted[job.targets[rows]]
