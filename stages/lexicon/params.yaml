lexicon:
  sample: 1.0                # the share of lemmas to keep
