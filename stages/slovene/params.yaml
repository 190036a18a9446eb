source:
  lexicon: data/slovene/unimorph.tsv  # the download, or else your Sloleks 3.0 XML file or folder
  sample: 1.0                # the share of lemmas that is used
  seed: 2006                 # for the sample and the folds

learners:
  seed: 2006
  members: 10                # the paper's t: trees in bagging, boosting and the committee
  pruning: 0.0002            # REPTree's cost of a leaf

network:                     # the root params.yaml explains the guesser's settings
  seed: 2006
  windows: [[1, 1], [0, 1], [0, 2], [2, 1], [1, 2], [2, 2], [0, 3], [3, 0], [0, 4], [0, 6], [3, 3]]
  runs: 100000
  run_size: 8
  letter_size: 16
  word_units: 64
  dense_units: 128
  gru_units: 64
  schedule: {steps: 1500, batch_size: 256, learning_rate: 0.005, table_learning_rate: 0.05, weight_decay: 0.1}
  family_damping: 0.7
  length_weights: [1]
  as_new: 0.8
  run_dropout: 0.2
  novelty: 0.7
  untold: 0.3
  tag_dropout: 0.05          # the chance of hiding each tag, so that part of a tag will do
  members: 3                 # networks that differ in their seed, and vote
