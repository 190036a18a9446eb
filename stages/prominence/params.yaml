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
  ridge: 10.0                # the penalty of the linear model over word vectors
