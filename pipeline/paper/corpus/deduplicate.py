"""One row per spelling and stress."""

import numpy as np
import pyarrow as pa

from pipeline.core.arrays import gather, run_starts
from pipeline.paper.corpus.tables import READINGS


def deduplicate(forms: pa.Table) -> pa.Table:
    """Merge the repeats in a table of forms, which is sorted by its key."""
    starts = run_starts(forms, READINGS.key)
    new_lemma = starts | run_starts(forms, ["lemma"])
    lemmas = gather(forms["lemma"].filter(new_lemma), starts[new_lemma])
    copies = np.diff(np.flatnonzero(starts), append=len(forms))
    readings = forms.select(READINGS.key).filter(starts)
    return readings.append_column("lemmas", lemmas).append_column("copies", pa.array(copies))
