lexicon:
  sample: 1.0                # the share of lemmas to keep
  # How a spelling's uses are shared among its readings:
  rare_weight: 0.2           # of a form that is tagged as rare or dated
  name_weight: 0.2           # of a name beside a common word
  agreement_power: 2         # a reading weighs as the number of its sources, to this power,
  standing_weights: {variant: 0.2, dated: 0.03, slip: 0.01}  # and less if it is not the usual one
  least_share: 0.003         # of a usual reading that the review gives 0%
  smoothing: 0.002           # uses in a million words that are added to each lemma and each tag
  rounds: 20                 # of EM
