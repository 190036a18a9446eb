"""Keras on TensorFlow: quiet, repeatable, and on one thread, since networks train side by side."""

import gc
import os
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

os.environ["KERAS_BACKEND"] = "tensorflow"
os.environ["CUDA_VISIBLE_DEVICES"] = "-1"
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")


@contextmanager
def _no_stderr() -> Iterator[None]:
    """TensorFlow's C++ code logs on import, before it has read its own log level."""
    original = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as sink:
            os.dup2(sink.fileno(), 2)
        yield
    finally:
        os.dup2(original, 2)
        os.close(original)


with _no_stderr():
    import keras
    import tensorflow as tf

gc.freeze()  # Spares every `clear_session` a walk over all of TensorFlow.
# A tiny group may have one label only, and then its softmax is rightly constant.
warnings.filterwarnings("ignore", "You are using a softmax over axis")
tf.get_logger().setLevel("ERROR")
tf.config.threading.set_intra_op_parallelism_threads(1)
tf.config.threading.set_inter_op_parallelism_threads(1)
tf.config.experimental.enable_op_determinism()

_SESSION = threading.Lock()

__all__ = ["keras", "session", "tf"]


@contextmanager
def session() -> Iterator[None]:
    """Keras from a clean state, for one thread at a time."""
    with _SESSION:
        keras.backend.clear_session()
        yield
