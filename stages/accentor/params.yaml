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

vocabulary:                  # what the context model sees of a neighbour
  forms: 4000                # the commonest forms have vectors of their own
  lexemes: 30000             # those and the lemmas of the rest
  shapes: 3000               # sets of tags
  least_share: 0.05          # of the likeliest tag's, for a tag to be in the set

network:
  seed: 2021
  word_size: 64
  topic_size: 32
  hidden_units: 384
  sense_size: 96
  schedule: {steps: 32000, batch_size: 1024, learning_rate: 0.003, table_learning_rate: 0.1, weight_decay: 0.02}
  negatives: 512
  dropout: 0.1               # of a neighbour's own vector, leaving its shape
  thinning: 0.0002           # a word with this share of the texts or more is hidden less often
  label_emphasis: 1.0        # how many times in a pass a labelled homograph is hidden
  modern_emphasis: 2.5       # how much more often a word is hidden outside the old books

priors:
  bias_penalty: 0.5
  belief_penalty: 30         # holds the weights of a capital letter and of the two lists near their start
  cue_penalty: 1.5
  vector_penalty: 200
  vector_from_labels: 30     # a reading of a homograph with this many labels gets a vector of its own
  unlabelled: 300            # uses of each homograph, from which its readings' shares are estimated
