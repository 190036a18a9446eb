# Every choice that changes the library's model.

guesser:                     # the same settings as in the root's params.yaml, and two more
  seed: 2021
  windows: [[1, 1], [2, 1], [1, 2], [2, 2], [3, 1], [0, 3], [3, 0], [0, 5], [3, 3], [2, 4], [4, 2]]
  runs: 220000
  run_size: 12
  dense_units: 128
  gru_units: 96
  schedule: {steps: 6000, batch_size: 1024, learning_rate: 0.01, table_learning_rate: 0.06, weight_decay: 0.1}
  family_damping: 0.6
  length_weights: [1.5, 1.5, 1.2, 1]
  as_new: 0.85
  run_dropout: 0.2
  name_emphasis: 2           # names are most of what a dictionary lacks
  hide_yo: 0.85              # the share of words that are shown with е for ё
