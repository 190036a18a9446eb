# Every choice that changes a result. Try one with `dvc exp run -S network.sequence_layer=conv1d`.

source:
  kind: zaliznyak            # zaliznyak (a pinned download), lexicon (which builds it), site or file
  sample: 1.0                # the share of lemmas to keep
  max_rejected: 0.1          # the run stops if a larger share of the forms cannot be used
  file: data/example.tsv     # for `file`: a paradigm file, or a CSV, TSV or list of stressed words
  encoding: null             # for `file`: such as koi8-r or cp866; null detects it
  licence: unknown           # for `file`: its Hugging Face licence identifier, for the dataset card
  site:
    url: https://gufo.me/dict/zaliznyak
    delay: 1.0               # seconds between requests, or more if robots.txt asks
    retries: 6
    min_articles: 80000      # an index that lists fewer stops the run; the paper found about 85,000

datasets:
  seed: 2021
  test_share: 0.1
  tuning: false              # true sets both test sides aside and splits the rest again: tune with this
  layout: separate           # separate (32 networks), merged (21) or padded (1)

network:
  input: codes               # codes (embedded), or letters (each syllable as its letters' numbers)
  embedding_sizes: [128]     # the paper tries [32, 64, 128]; each network gets its best
  sequence_layer: gru        # gru or conv1d
  sequence_from_vocabulary: 2000  # smaller vocabularies get no such layer
  sequence_units: 64
  dense_units: 128
  dropout: 0.1

train:
  seed: 2021
  loss: mse                  # mse or cross_entropy
  label_smoothing: 0.4
  learning_rate: 0.016       # the peak of a warm-up and a cosine decay
  weight_decay: 0.05
  warmup: 0.1                # the share of the steps
  batch_size: 1024
  min_batches: 16            # in a pass, so small groups get smaller batches
  min_steps: 128
  forgetting: 0.2            # a syllable seen n times is shown as unseen at the rate 0.2 / (0.2 + n)
  tuning_share: 0.1          # of the training side, for choosing among embedding sizes

epochs:                      # for each group from the shortest words up; the last holds for longer words
  initial: [24, 8, 4, 3, 3, 3, 10]
  one_stress: [36, 12, 6, 4, 4, 4, 10]
  two_stress: [30]

guesser:                     # the network over letters, which stages/guesser trains
  seed: 2021
  windows:                   # runs of letters (n-grams), as how many to the left and to the right of a vowel
    [[1, 1], [2, 1], [1, 2], [2, 2], [3, 1], [0, 3], [3, 0], [0, 5], [3, 3], [2, 4], [4, 2], [5, 1], [6, 3], [2, 6]]
  runs: 1200000              # how many of them get a vector
  run_size: 12
  letter_size: 16
  word_units: 64
  dense_units: 128
  gru_units: 96
  schedule: {steps: 6500, batch_size: 1024, learning_rate: 0.01, table_learning_rate: 0.1, weight_decay: 0.1}
  family_damping: 0.3        # a word of a family of n forms is drawn n^-0.3 times as often
  length_weights: [4, 1.5, 1]  # and this many times, from two syllables up
  as_new: 0.6                # the share of words that pose as new, without the runs that few families have
  run_dropout: 0.2           # twice this for those words
  novelty: 0.7               # they lose a run that n families have at the rate n^(-1 / 0.7)
  untold: 0.3                # the share of words that are shown without their kind or tags

estimate:
  model: networks            # networks (the paper's), or guesser
  min_families: 20           # a figure is null if its test words are of fewer families,
  min_weight: 0.8            # or if the lengths that were tested have less of the syllable weights

frequency:
  source: wordfreq           # wordfreq, or rnc-frequency (the paper's own list)
  lemmas: 52138              # how many of wordfreq's lemmas to take: as many as the paper's list has rows

# These do not change any result, so no stage runs again when they change.
compute:
  jobs: 4                    # the most training processes, of about 1 GB each; never more than the cores
  scheduler: null            # a Dask scheduler's address, such as tcp://127.0.0.1:8786
