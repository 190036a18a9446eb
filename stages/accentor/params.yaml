# Every choice that changes the library's model.

guesser:                     # the same settings as in the root's params.yaml, and a few more
  seed: 2021
  windows: [[1, 1], [2, 1], [1, 2], [2, 2], [3, 1], [0, 3], [3, 0], [0, 5], [3, 3], [2, 4], [4, 2]]
  runs: 220000
  run_size: 12
  letter_size: 16
  word_units: 64
  dense_units: 128
  gru_units: 96
  schedule: {steps: 6000, batch_size: 1024, learning_rate: 0.01, table_learning_rate: 0.06, weight_decay: 0.1}
  family_damping: 0.6
  length_weights: [1.5, 1.5, 1.2, 1]
  as_new: 0.85
  run_dropout: 0.2
  novelty: 0.7
  untold: 0.3
  name_emphasis: 2           # names are most of what a dictionary lacks
  hide_yo: 0.85              # the share of words that are shown with е for ё
  test_share: 0.05           # of the families of words
  calibration_share: 0.03    # of the rest
  rounding_levels: 2.5       # steps to a standard deviation of the runs' vectors; so few take about four bits each

texts:
  held_out_every: 5          # the labels of every fifth text are held out, for choosing settings
  page_sentences: 6          # a treebank is cut into texts of this many sentences
  shortest_quote: 3          # a treebank's sentence is left out if it quotes a test poem's line of this many words,
  longest_quote: 8           # or of up to this many
  yo_from_uses: 3            # a book is trusted to write ё if it has ещё, or a phrase like всё равно, this often,
  yo_consistency: 0.95       # and with ё in this share of them
  numeral_reach: 25          # часа is not labelled ча́са within this many characters of a 2, 3 or 4

analyses:                    # how a spelling's uses are shared among its analyses
  tag_from_rows: 20          # a tag with fewer rows in the lexicon falls back to its part of speech
  modern_millions: 10        # the texts are old, so wordfreq's counts are added, as if from this many million words
  rare_weight: 0.2           # of a form that is tagged as rare or dated
  agreement_power: 2         # an analysis weighs as the number of sources that give it, to this power
  smoothing: 0.02            # uses that are added to each sense and each tag
  rounds: 30                 # of EM

vocabulary:                  # what the context model sees of a neighbour
  forms: 4000                # the commonest forms have vectors of their own
  lexemes: 30000             # those and the lemmas of the rest
  shapes: 3000               # sets of tags
  least_share: 0.05          # of the likeliest tag's, for a tag to be in the set

corpus:
  sense_from_uses: 20        # a sense with this many uses has a vector of its own, as has any sense of a homograph
  unlikely_share: 0.02       # treebanks are doubted where they mostly give a reading with less than this share

network:
  seed: 2                    # the best of three on the held-out labels
  word_size: 64
  topic_size: 32
  hidden_units: 384
  sense_size: 96
  spread: 0.02               # the standard deviation of the first vectors of neighbours and tags,
  meaning_spread: 0.005      # and of topics and senses
  schedule: {steps: 32000, batch_size: 1024, learning_rate: 0.003, table_learning_rate: 0.1, weight_decay: 0.02}
  negatives: 512
  analyses: 4                # a hidden word may be any of this many of its likeliest analyses,
  faint_share: 0.01          # if they have more than this share
  wrong_case: 0.001          # the weight of a name in lower case, and of a common word with a capital
  dropout: 0.1               # of a neighbour's own vector, leaving its shape
  line_breaks: 0.02          # the chance of a break before a word, as in wrapped text
  lone_sentences: 0.25       # the chance that a sentence is shown without the one before
  thinning: 0.0002           # a word with this share of the texts or more is hidden less often
  unambiguous_rate: 0.4      # how often a word is hidden if none of its senses has a homograph; it teaches only tags
  plain_share: 0.97          # an unlabelled homograph with this share in one reading is taken to have it
  label_emphasis: 1.0        # how many times in a pass a labelled homograph is hidden
  modern_emphasis: 2.5       # how much more often a word is hidden outside the old books

priors:                      # a penalty draws weights towards their start
  feature_penalty: 0.05      # on the weights of the network, the metre and the estimates of shares
  bias_penalty: 0.5          # on the biases of readings, senses and tags
  belief_penalty: 30         # holds the weights of a capital letter and of senses.txt near their start
  cue_penalty: 1.5           # on what a tag gains beside a common word
  vector_penalty: 200
  vector_from_labels: 30     # a reading of a homograph with this many labels gets a vector of its own
  iterations: 250            # of L-BFGS
  name_odds:                 # the log odds that a name starts with
    lower_case: -6
    capital: 5
    either: 0                # where any word would have a capital
  norm_odds:                 # the log odds against the usual stress of the same form; a metre can give about 4
    variant: -2.5
    dated: -3.5
    slip: -4.5
  review_slack: 3            # how far the log odds of a reading's share in the texts may be above the reviewed share's,
  most_correction: 9         # and how far its prior may be lowered to keep them so
  yo:                        # estimating from wordfreq how often a spelling has ё
    written: 0.2             # the share of words with ё that are written so there
    smoothing: 0.02          # uses in a million words that are added to each side
    most_share: 0.7          # the estimate is capped at this
  seed: 0                    # for the sample of unlabelled uses
  unlabelled: 300            # uses of each homograph, from which its readings' shares are estimated
  rounds: 15                 # of EM, for that estimate
  first_share_uses: 5        # the shares that it starts from count as this many uses
