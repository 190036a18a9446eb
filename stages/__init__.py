"""One thin module per DVC stage: it reads its params, calls `pipeline`, and writes its outputs."""
