# The paper's pipeline. A cheap stage depends on its data, the check that guards it, and whole folders of code.
# A stage that trains depends only on plain arrays and its trainer's files: see docs/development.md.

stages:
  params:
    cmd: python -m stages params
    deps: [params.yaml, stages/params.py, pipeline/core, pipeline/paper, pipeline/training, udarenie/guesser,
      udarenie/text, requirements.lock]
    outs: [reports/checks/params.json: {cache: false}]

  scrape:
    cmd: python -m stages scrape
    params: [source]
    deps: [reports/checks/params.json, data/sources.yaml, "data/dictionaries/${source.kind}", "${source.file}",
      stages/scrape.py, pipeline/core, pipeline/lexicon/tables.py, pipeline/paper, pipeline/sources, udarenie/text,
      requirements.lock]
    outs: [data/corpus/forms.parquet, data/corpus/rejects.parquet, data/corpus/origin.json]

  check_forms:
    cmd: python -m stages check paper.checks.forms forms
    deps: [data/corpus/forms.parquet, data/corpus/rejects.parquet, data/corpus/origin.json, stages/check.py,
      pipeline/core, pipeline/paper, pipeline/sources, udarenie/text, requirements.lock]
    outs: [reports/checks/forms.json: {cache: false}]

  deduplicate:
    cmd: python -m stages deduplicate
    deps: [reports/checks/forms.json, data/corpus/forms.parquet, stages/deduplicate.py, pipeline/core, pipeline/paper,
      pipeline/sources, udarenie/text, requirements.lock]
    outs: [data/corpus/readings.parquet]

  check_readings:
    cmd: python -m stages check paper.checks.readings readings
    deps: [data/corpus/forms.parquet, data/corpus/readings.parquet, stages/check.py, pipeline/core, pipeline/paper,
      pipeline/sources, udarenie/text, requirements.lock]
    outs: [reports/checks/readings.json: {cache: false}]

  classify:
    cmd: python -m stages classify
    deps: [reports/checks/readings.json, data/corpus/readings.parquet, stages/classify.py, pipeline/core,
      pipeline/paper, pipeline/sources, udarenie/text, requirements.lock]
    outs: [data/corpus/classes.parquet]

  check_classes:
    cmd: python -m stages check paper.checks.classes classes
    deps: [data/corpus/readings.parquet, data/corpus/classes.parquet, stages/check.py, pipeline/core, pipeline/paper,
      pipeline/sources, udarenie/text, requirements.lock]
    outs: [reports/checks/classes.json: {cache: false}]

  syllabify:
    cmd: python -m stages syllabify
    deps: [reports/checks/classes.json, data/corpus/classes.parquet, stages/syllabify.py, pipeline/core, pipeline/paper,
      pipeline/sources, udarenie/text, requirements.lock]
    outs: [data/corpus/words.parquet]

  check_words:
    cmd: python -m stages check paper.checks.words words
    deps: [data/corpus/classes.parquet, data/corpus/words.parquet, stages/check.py, pipeline/core, pipeline/paper,
      pipeline/sources, udarenie/text, requirements.lock]
    outs: [reports/checks/words.json: {cache: false}]

  datasets:
    cmd: python -m stages datasets
    params: [datasets]
    deps: [reports/checks/words.json, data/corpus/words.parquet, stages/datasets.py, pipeline/core, pipeline/paper,
      pipeline/sources, pipeline/training, udarenie/text, requirements.lock]
    outs: [data/corpus/splits.parquet, data/datasets]

  check_datasets:
    cmd: python -m stages check paper.checks.datasets datasets
    deps: [data/corpus/words.parquet, data/corpus/splits.parquet, data/datasets, stages/check.py, pipeline/core,
      pipeline/paper, pipeline/sources, udarenie/text, requirements.lock]
    outs: [reports/checks/datasets.json: {cache: false}]

  publish:
    cmd: python -m stages publish
    deps: [reports/checks/datasets.json, data/sources.yaml, data/corpus/origin.json, data/corpus/rejects.parquet,
      data/corpus/readings.parquet, data/corpus/words.parquet, data/corpus/splits.parquet, data/datasets,
      stages/publish.py, pipeline/core, pipeline/paper, pipeline/sources, udarenie/text, requirements.lock]
    outs: [data/published]

  frequencies:
    cmd: python -m stages frequencies
    params: [frequency]
    deps: [reports/checks/params.json, data/sources.yaml, stages/frequencies.py, pipeline/core, pipeline/paper,
      pipeline/sources, udarenie/text, requirements.lock]
    outs: [data/frequencies.parquet]

  check_frequencies:
    cmd: python -m stages check paper.checks.frequencies frequencies
    deps: [data/frequencies.parquet, stages/check.py, pipeline/core, pipeline/paper, pipeline/sources, udarenie/text,
      requirements.lock]
    outs: [reports/checks/frequencies.json: {cache: false}]

  inputs:
    cmd: python -m stages inputs
    deps: [reports/checks/datasets.json, data/datasets, stages/inputs.py, pipeline/core, pipeline/paper,
      pipeline/sources, pipeline/training, udarenie/text, requirements.lock]
    outs: [data/inputs/initial, data/inputs/one_stress, data/inputs/two_stress]

  train:
    foreach: [initial, one_stress, two_stress]
    do:
      cmd: python -m stages train ${item}
      params: [network, train, "epochs.${item}"]
      deps: ["data/inputs/${item}", pipeline/paper/networks/trainer, pipeline/training/backend.py,
        pipeline/training/rate.py]
      outs: ["data/networks/${item}"]

  check_predictions:
    cmd: python -m stages check paper.checks.predictions predictions
    params: [estimate.model]
    deps: [data/corpus/splits.parquet, data/datasets, "data/${estimate.model}", stages/check.py, pipeline/core,
      pipeline/paper, pipeline/sources, udarenie/text, requirements.lock]
    outs: [reports/checks/predictions.json: {cache: false}]

  evaluate:
    cmd: python -m stages evaluate
    params: [estimate.model]
    deps: [reports/checks/predictions.json, data/corpus/words.parquet, data/corpus/splits.parquet, data/datasets,
      "data/${estimate.model}", stages/evaluate.py, pipeline/core, pipeline/paper, pipeline/sources, udarenie/text,
      requirements.lock]
    outs: [data/evaluation]

  estimate:
    cmd: python -m stages estimate
    params: [estimate]
    deps: [reports/checks/frequencies.json, data/frequencies.parquet, data/corpus/forms.parquet,
      data/corpus/classes.parquet, data/datasets, data/evaluation, stages/estimate.py, pipeline/core, pipeline/paper,
      pipeline/sources, pipeline/training, udarenie/text, requirements.lock]
    outs: [reports/metrics.json: {cache: false}, reports/estimate.json: {cache: false},
      reports/scores.csv: {cache: false}]

  report:
    cmd: python -m stages report
    deps: [reports/checks/forms.json, reports/checks/readings.json, reports/checks/classes.json,
      reports/checks/words.json, reports/checks/datasets.json, reports/checks/frequencies.json,
      reports/checks/predictions.json, reports/metrics.json, reports/estimate.json, reports/scores.csv, data/corpus,
      data/datasets, data/networks, data/evaluation, stages/report.py, pipeline/core, pipeline/paper, pipeline/sources,
      pipeline/training, udarenie/text, requirements.lock]
    outs: [reports/README.md: {cache: false}, reports/figures: {cache: false}, reports/plots: {cache: false}]

metrics:
  - reports/metrics.json

plots:
  - reports/plots/accuracy.csv:
      title: Accuracy by syllable count
      template: pipeline/paper/report/templates/accuracy.json
      x: syllables
      y: accuracy
  - reports/plots/learning.csv:
      title: Learning curves on the test sides
      template: pipeline/paper/report/templates/learning.json
      x: epoch
      y: test
  - reports/plots/confusions.csv:
      title: Confusions of class and of stressed syllable, split by lemma
      template: pipeline/paper/report/templates/confusions.json
      x: said
      y: truth

artifacts:
  published:
    path: data/published
    type: dataset
    desc: The corpus and the groups' datasets as Parquet, with their card
