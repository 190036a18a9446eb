acoustics:
  folder: null               # an unpacked msu_ru_nsh_clunits, to use in place of `apt-get download festvox-ru`
  share: 0.2                 # the share of words that are labelled prominent

corpus:
  russian: data/prominence/festvox.tsv  # the acoustic labels, or else your table of votes or CORPRES folder
  seed: 2017                 # for the folds

booster:
  seed: 2017
  trees: 500
  leaves: 20
  learning_rate: 0.03
  smallest_leaf: 30
  feature_share: 0.5         # of the features, for each tree
  ridge: 10.0                # the penalty of the linear model over word vectors
  ridge_folds: 5             # the trees see its scores on folds that it has not learnt
  least_uses: 5              # a lemma, a tag or a sign has a column if it is seen so often,
  most_values: 300           # and is among so many of the commonest
