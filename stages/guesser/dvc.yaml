# The network over letters on the paper's words and splits, beside its 32 networks. Its parameters are in the root's
# params.yaml, since `estimate.model: guesser` makes the root pipeline estimate it in their place.

stages:
  guesser_inputs:
    wdir: ../..
    cmd: python -m stages guesser.inputs
    params: [guesser]
    deps: [reports/checks/datasets.json, data/corpus/words.parquet, data/corpus/splits.parquet,
      stages/guesser/inputs.py, pipeline/core, pipeline/paper, pipeline/sources, pipeline/training, udarenie/guesser,
      udarenie/text, requirements.lock]
    outs: [data/guesser/inputs]

  train_guesser:
    wdir: ../..
    cmd: python -m stages guesser.train
    params: [guesser]
    deps: [data/guesser/inputs, pipeline/training/letters/trainer, pipeline/training/descent.py,
      pipeline/training/backend.py, pipeline/training/rate.py]
    outs: [data/guesser/weights]

  guess:
    wdir: ../..
    cmd: python -m stages guesser.guess
    deps: [data/corpus/words.parquet, data/corpus/splits.parquet, data/guesser/weights, stages/guesser/guess.py,
      pipeline/core, pipeline/paper, pipeline/sources, pipeline/training, udarenie/guesser, udarenie/text,
      requirements.lock]
    outs: [data/guesser/guesses.parquet]

  check_guesses:
    wdir: ../..
    cmd: python -m stages check paper.checks.guesses guesses
    deps: [data/corpus/splits.parquet, data/guesser/guesses.parquet, stages/check.py, pipeline/core, pipeline/paper,
      pipeline/sources, udarenie/text, requirements.lock]
    outs: [reports/checks/guesses.json: {cache: false}]

  guesser_report:
    wdir: ../..
    cmd: python -m stages guesser.report
    params: [frequency.lemmas, estimate.min_families, estimate.min_weight]
    deps: [reports/checks/guesses.json, reports/checks/predictions.json, data/sources.yaml, data/corpus/forms.parquet,
      data/corpus/words.parquet, data/corpus/splits.parquet, data/datasets, data/networks,
      data/guesser/guesses.parquet, stages/guesser/report.py, pipeline/core, pipeline/paper, pipeline/sources,
      pipeline/training, udarenie/text, requirements.lock]
    outs: [reports/guesser.md: {cache: false}]
