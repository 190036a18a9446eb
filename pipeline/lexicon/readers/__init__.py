"""One reader for each source. Each gives a frame of `lemma`, `marked`, `upos`, `feats`, `fault` and `copies`."""
