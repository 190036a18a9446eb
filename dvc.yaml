# The word-stress pipeline. A stage's deps are its data, the check that guards that data, and exactly
# the code that it imports (tests/test_layout.py holds them to that).

stages:
  params:
    cmd: python -m stages params
    deps:
      - params.yaml
      - stages/params.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/datasets/groups.py
      - pipeline/datasets/settings.py
      - pipeline/datasets/tables.py
      - pipeline/estimate/settings.py
      - pipeline/guesser/settings.py
      - pipeline/lexicon/settings.py
      - pipeline/networks/settings.py
      - pipeline/sources/settings.py
      - pipeline/training/settings.py
      - udarenie/letters.py
      - udarenie/guesser/encoding.py
    outs:
      - reports/checks/params.json: {cache: false}

  claims:
    cmd: python -m stages claims
    params: [lexicon]
    deps:
      - reports/checks/params.json
      - data/sources.yaml
      - stages/claims.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/lexicon/claims.py
      - pipeline/lexicon/read.py
      - pipeline/lexicon/settings.py
      - pipeline/lexicon/tables.py
      - pipeline/lexicon/readers
      - pipeline/sources/catalogue.py
      - pipeline/sources/download.py
      - pipeline/sources/usage.py
      - udarenie/letters.py
      - udarenie/notation.py
    outs:
      - data/lexicon/claims.parquet
      - data/lexicon/rejects.parquet
      - data/lexicon/ledger.json

  check_claims:
    cmd: python -m stages check claims
    deps:
      - data/lexicon/claims.parquet
      - data/lexicon/rejects.parquet
      - data/lexicon/ledger.json
      - stages/check.py
      - pipeline/checks/claims.py
      - pipeline/checks/suite.py
      - pipeline/checks/vowels.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/lexicon/tables.py
      - udarenie/letters.py
    outs:
      - reports/checks/claims.json: {cache: false}

  lexicon:
    cmd: python -m stages lexicon
    deps:
      - reports/checks/claims.json
      - data/lexicon/claims.parquet
      - stages/lexicon.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/lexicon/claims.py
      - pipeline/lexicon/merge.py
      - pipeline/lexicon/tables.py
      - pipeline/lexicon/vote.py
      - pipeline/sources/usage.py
      - udarenie/letters.py
      - udarenie/notation.py
    outs:
      - data/lexicon/lexicon.parquet
      - data/lexicon/disagreements.parquet

  check_lexicon:
    cmd: python -m stages check lexicon
    deps:
      - data/lexicon/claims.parquet
      - data/lexicon/lexicon.parquet
      - data/lexicon/disagreements.parquet
      - stages/check.py
      - pipeline/checks/lexicon.py
      - pipeline/checks/suite.py
      - pipeline/checks/vowels.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/lexicon/tables.py
      - udarenie/letters.py
    outs:
      - reports/checks/lexicon.json: {cache: false}

  audit:
    cmd: python -m stages audit
    params: [lexicon]
    deps:
      - reports/checks/lexicon.json
      - data/sources.yaml
      - data/lexicon/claims.parquet
      - data/lexicon/lexicon.parquet
      - data/lexicon/disagreements.parquet
      - stages/audit.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/lexicon/audit.py
      - pipeline/lexicon/claims.py
      - pipeline/lexicon/settings.py
      - pipeline/lexicon/tables.py
      - pipeline/sources/catalogue.py
      - pipeline/sources/download.py
      - pipeline/sources/entries.py
      - pipeline/sources/forms.py
      - pipeline/sources/paradigms.py
      - pipeline/sources/usage.py
      - udarenie/letters.py
      - udarenie/notation.py
    outs:
      - reports/lexicon.json: {cache: false}

  publish_lexicon:
    cmd: python -m stages publish_lexicon
    params: [lexicon]
    deps:
      - reports/checks/lexicon.json
      - data/sources.yaml
      - data/lexicon/lexicon.parquet
      - data/lexicon/disagreements.parquet
      - stages/publish_lexicon.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/lexicon/settings.py
      - pipeline/lexicon/tables.py
      - pipeline/publish/card.py
      - pipeline/publish/dataset.py
      - pipeline/publish/lexicon.py
      - pipeline/sources/catalogue.py
      - udarenie/letters.py
    outs:
      - data/published-lexicon

  scrape:
    cmd: python -m stages scrape
    params: [source]
    deps:
      - reports/checks/params.json
      - reports/checks/lexicon.json
      - data/lexicon/lexicon.parquet
      - data/sources.yaml
      - ${source.file}
      - stages/scrape.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/lexicon/dictionary.py
      - pipeline/lexicon/tables.py
      - pipeline/sources/catalogue.py
      - pipeline/sources/dictionary.py
      - pipeline/sources/download.py
      - pipeline/sources/entries.py
      - pipeline/sources/forms.py
      - pipeline/sources/morphology.py
      - pipeline/sources/own_file.py
      - pipeline/sources/paradigms.py
      - pipeline/sources/settings.py
      - pipeline/sources/text.py
      - pipeline/sources/word_table.py
      - pipeline/sources/site
      - udarenie/errors.py
      - udarenie/letters.py
      - udarenie/notation.py
      - udarenie/text/decoding.py
    outs:
      - data/corpus/forms.parquet
      - data/corpus/rejects.parquet
      - data/corpus/origin.json

  check_forms:
    cmd: python -m stages check forms
    deps:
      - data/corpus/forms.parquet
      - data/corpus/rejects.parquet
      - data/corpus/origin.json
      - stages/check.py
      - pipeline/checks/forms.py
      - pipeline/checks/suite.py
      - pipeline/checks/vowels.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - udarenie/letters.py
    outs:
      - reports/checks/forms.json: {cache: false}

  deduplicate:
    cmd: python -m stages deduplicate
    deps:
      - reports/checks/forms.json
      - data/corpus/forms.parquet
      - stages/deduplicate.py
      - pipeline/core
      - pipeline/corpus/deduplicate.py
      - pipeline/corpus/tables.py
      - udarenie/letters.py
    outs:
      - data/corpus/readings.parquet

  check_readings:
    cmd: python -m stages check readings
    deps:
      - data/corpus/forms.parquet
      - data/corpus/readings.parquet
      - stages/check.py
      - pipeline/checks/readings.py
      - pipeline/checks/suite.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - udarenie/letters.py
    outs:
      - reports/checks/readings.json: {cache: false}

  classify:
    cmd: python -m stages classify
    deps:
      - reports/checks/readings.json
      - data/corpus/readings.parquet
      - stages/classify.py
      - pipeline/core
      - pipeline/corpus/classify.py
      - pipeline/corpus/tables.py
      - pipeline/sources/morphology.py
      - udarenie/letters.py
    outs:
      - data/corpus/classes.parquet

  check_classes:
    cmd: python -m stages check classes
    deps:
      - data/corpus/readings.parquet
      - data/corpus/classes.parquet
      - stages/check.py
      - pipeline/checks/classes.py
      - pipeline/checks/suite.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - udarenie/letters.py
    outs:
      - reports/checks/classes.json: {cache: false}

  syllabify:
    cmd: python -m stages syllabify
    deps:
      - reports/checks/classes.json
      - data/corpus/classes.parquet
      - stages/syllabify.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - udarenie/letters.py
      - udarenie/syllables.py
    outs:
      - data/corpus/words.parquet

  check_words:
    cmd: python -m stages check words
    deps:
      - data/corpus/classes.parquet
      - data/corpus/words.parquet
      - stages/check.py
      - pipeline/checks/suite.py
      - pipeline/checks/vowels.py
      - pipeline/checks/words.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - udarenie/letters.py
    outs:
      - reports/checks/words.json: {cache: false}

  datasets:
    cmd: python -m stages datasets
    params: [datasets]
    deps:
      - reports/checks/words.json
      - data/corpus/words.parquet
      - stages/datasets.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/datasets
      - udarenie/letters.py
    outs:
      - data/corpus/splits.parquet
      - data/datasets/initial
      - data/datasets/one_stress
      - data/datasets/two_stress

  check_datasets:
    cmd: python -m stages check datasets
    deps:
      - data/corpus/words.parquet
      - data/corpus/splits.parquet
      - data/datasets/initial
      - data/datasets/one_stress
      - data/datasets/two_stress
      - stages/check.py
      - pipeline/checks/datasets.py
      - pipeline/checks/suite.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/datasets/groups.py
      - pipeline/datasets/settings.py
      - pipeline/datasets/tables.py
      - udarenie/letters.py
    outs:
      - reports/checks/datasets.json: {cache: false}

  publish:
    cmd: python -m stages publish
    deps:
      - reports/checks/datasets.json
      - data/sources.yaml
      - data/corpus/origin.json
      - data/corpus/readings.parquet
      - data/corpus/words.parquet
      - data/corpus/splits.parquet
      - data/datasets/initial
      - data/datasets/one_stress
      - data/datasets/two_stress
      - stages/publish.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/datasets/groups.py
      - pipeline/datasets/settings.py
      - pipeline/datasets/tables.py
      - pipeline/publish/card.py
      - pipeline/publish/corpus.py
      - pipeline/publish/dataset.py
      - pipeline/sources/catalogue.py
      - pipeline/sources/usage.py
      - udarenie/letters.py
      - udarenie/notation.py
    outs:
      - data/published

  frequencies:
    cmd: python -m stages frequencies
    params: [frequency]
    deps:
      - reports/checks/params.json
      - data/sources.yaml
      - stages/frequencies.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/datasets/groups.py
      - pipeline/datasets/settings.py
      - pipeline/datasets/tables.py
      - pipeline/estimate/frequency.py
      - pipeline/estimate/settings.py
      - pipeline/estimate/tables.py
      - pipeline/networks/tables.py
      - pipeline/sources/catalogue.py
      - pipeline/sources/download.py
      - pipeline/sources/morphology.py
      - pipeline/sources/usage.py
      - udarenie/letters.py
    outs:
      - data/frequencies.parquet

  check_frequencies:
    cmd: python -m stages check frequencies
    deps:
      - data/frequencies.parquet
      - stages/check.py
      - pipeline/checks/frequencies.py
      - pipeline/checks/suite.py
      - pipeline/checks/vowels.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/datasets/groups.py
      - pipeline/datasets/settings.py
      - pipeline/datasets/tables.py
      - pipeline/estimate/tables.py
      - pipeline/networks/tables.py
      - udarenie/letters.py
    outs:
      - reports/checks/frequencies.json: {cache: false}

  train:
    foreach: [initial, one_stress, two_stress]
    do:
      cmd: python -m stages train ${item}
      params: [network, train, "epochs.${item}"]
      deps:
        - reports/checks/datasets.json
        - data/datasets/${item}
        - stages/train.py
        - pipeline/core
        - pipeline/corpus/tables.py
        - pipeline/datasets/groups.py
        - pipeline/datasets/settings.py
        - pipeline/datasets/tables.py
        - pipeline/networks/architecture.py
        - pipeline/networks/fit.py
        - pipeline/networks/job.py
        - pipeline/networks/network.py
        - pipeline/networks/settings.py
        - pipeline/networks/tables.py
        - pipeline/networks/train.py
        - pipeline/training/backend.py
        - pipeline/training/cluster.py
        - pipeline/training/rate.py
        - pipeline/training/settings.py
        - pipeline/training/workers.py
        - udarenie/letters.py
      outs:
        - data/networks/${item}

  guess:
    cmd: python -m stages guess
    params: [estimate, guesser]
    deps:
      - reports/checks/datasets.json
      - data/corpus/words.parquet
      - data/corpus/splits.parquet
      - stages/guess.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/datasets/groups.py
      - pipeline/datasets/settings.py
      - pipeline/datasets/tables.py
      - pipeline/estimate/settings.py
      - pipeline/guesser/architecture.py
      - pipeline/guesser/batches.py
      - pipeline/guesser/compare.py
      - pipeline/guesser/examples.py
      - pipeline/guesser/fit.py
      - pipeline/guesser/settings.py
      - pipeline/guesser/tables.py
      - pipeline/networks/tables.py
      - pipeline/training
      - udarenie/letters.py
      - udarenie/guesser
    outs:
      - data/guesses.parquet

  check_predictions:
    cmd: python -m stages check predictions
    deps:
      - data/corpus/splits.parquet
      - data/datasets/initial
      - data/datasets/one_stress
      - data/datasets/two_stress
      - data/networks/initial
      - data/networks/one_stress
      - data/networks/two_stress
      - data/guesses.parquet
      - stages/check.py
      - pipeline/checks/predictions.py
      - pipeline/checks/suite.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/datasets/groups.py
      - pipeline/datasets/settings.py
      - pipeline/datasets/tables.py
      - pipeline/guesser/tables.py
      - pipeline/networks/tables.py
      - udarenie/letters.py
    outs:
      - reports/checks/predictions.json: {cache: false}

  evaluate:
    cmd: python -m stages evaluate
    deps:
      - reports/checks/predictions.json
      - data/corpus/words.parquet
      - data/corpus/splits.parquet
      - data/datasets/initial
      - data/datasets/one_stress
      - data/datasets/two_stress
      - data/networks/initial
      - data/networks/one_stress
      - data/networks/two_stress
      - data/guesses.parquet
      - stages/evaluate.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/datasets/build.py
      - pipeline/datasets/groups.py
      - pipeline/datasets/settings.py
      - pipeline/datasets/tables.py
      - pipeline/estimate/tables.py
      - pipeline/estimate/trials.py
      - pipeline/guesser/tables.py
      - pipeline/networks/tables.py
      - udarenie/letters.py
    outs:
      - data/evaluation/tallies.parquet
      - data/evaluation/confusions.parquet
      - data/evaluation/mistakes.parquet

  estimate:
    cmd: python -m stages estimate
    params: [estimate]
    deps:
      - reports/checks/frequencies.json
      - data/frequencies.parquet
      - data/corpus/forms.parquet
      - data/corpus/classes.parquet
      - data/datasets/initial
      - data/datasets/one_stress
      - data/datasets/two_stress
      - data/evaluation/tallies.parquet
      - data/evaluation/confusions.parquet
      - stages/estimate.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/datasets/groups.py
      - pipeline/datasets/settings.py
      - pipeline/datasets/tables.py
      - pipeline/estimate/formula.py
      - pipeline/estimate/frequency.py
      - pipeline/estimate/paper.py
      - pipeline/estimate/scores.py
      - pipeline/estimate/settings.py
      - pipeline/estimate/summary.py
      - pipeline/estimate/tables.py
      - pipeline/networks/tables.py
      - pipeline/sources/catalogue.py
      - pipeline/sources/download.py
      - pipeline/sources/morphology.py
      - pipeline/sources/usage.py
      - udarenie/letters.py
    outs:
      - reports/metrics.json: {cache: false}
      - reports/estimate.json: {cache: false}
      - reports/scores.csv: {cache: false}

  report:
    cmd: python -m stages report
    deps:
      - reports/checks/claims.json
      - reports/checks/lexicon.json
      - reports/checks/forms.json
      - reports/checks/readings.json
      - reports/checks/classes.json
      - reports/checks/words.json
      - reports/checks/datasets.json
      - reports/checks/frequencies.json
      - reports/checks/predictions.json
      - reports/metrics.json
      - reports/estimate.json
      - reports/scores.csv
      - data/corpus/origin.json
      - data/corpus/forms.parquet
      - data/corpus/rejects.parquet
      - data/corpus/readings.parquet
      - data/corpus/words.parquet
      - data/networks/initial
      - data/networks/one_stress
      - data/networks/two_stress
      - data/evaluation/confusions.parquet
      - data/evaluation/mistakes.parquet
      - stages/report.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/datasets/groups.py
      - pipeline/datasets/settings.py
      - pipeline/datasets/tables.py
      - pipeline/estimate/formula.py
      - pipeline/estimate/paper.py
      - pipeline/estimate/tables.py
      - pipeline/networks/tables.py
      - pipeline/report
      - pipeline/sources/usage.py
      - udarenie/letters.py
      - udarenie/notation.py
    outs:
      - reports/README.md: {cache: false}
      - reports/figures: {cache: false}
      - reports/plots: {cache: false}

metrics:
  - reports/metrics.json

plots:
  - reports/plots/accuracy.csv:
      title: Accuracy by syllable count
      template: pipeline/report/templates/accuracy.json
      x: syllables
      y: accuracy
  - reports/plots/learning.csv:
      title: Learning curves on the test sides
      template: pipeline/report/templates/learning.json
      x: epoch
      y: test
  - reports/plots/confusions.csv:
      title: Confusions of class and of stressed syllable, split by lemma
      template: pipeline/report/templates/confusions.json
      x: said
      y: truth

artifacts:
  published:
    path: data/published
    type: dataset
    desc: The corpus and the groups' datasets as Parquet, with their card
  lexicon:
    path: data/published-lexicon
    type: dataset
    desc: The open lexicon and its sources' disagreements, under GPL-3.0
