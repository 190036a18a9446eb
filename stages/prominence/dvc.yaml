# The study of prominent words. Its stages are cut as the root's are.

stages:
  prominence_acoustics:
    wdir: ../..
    cmd: python -m stages prominence.acoustics
    params: [stages/prominence/params.yaml: [acoustics]]
    deps: [data/sources.yaml, stages/prominence/acoustics.py, pipeline/core, pipeline/prominence, pipeline/sources,
      pipeline/training, udarenie/accentor.py, udarenie/context, udarenie/formats, udarenie/guesser, udarenie/marking,
      udarenie/model, udarenie/text, udarenie/words, requirements.lock]
    outs: [data/prominence/festvox.tsv, reports/prominence/acoustics.json: {cache: false}]

  prominence_semeval:
    wdir: ../..
    cmd: python -m stages prominence.semeval
    deps: [data/sources.yaml, data/manifests, stages/prominence/semeval.py, pipeline/core, pipeline/prominence,
      pipeline/sources, udarenie/formats, udarenie/text, requirements.lock]
    outs: [data/prominence/semeval.tsv]

  prominence_words:
    wdir: ../..
    cmd: python -m stages prominence.words
    params: [stages/prominence/params.yaml: [corpus]]
    deps: ["${corpus.russian}", data/prominence/semeval.tsv, stages/prominence/words.py, pipeline/core,
      pipeline/prominence, pipeline/sources, pipeline/training, udarenie/formats, udarenie/text, requirements.lock]
    outs: [data/prominence/words.parquet, data/prominence/ledger.json]

  prominence_vectors:
    wdir: ../..
    cmd: python -m stages prominence.vectors
    deps: [data/sources.yaml, data/manifests, data/prominence/words.parquet, stages/prominence/vectors.py,
      pipeline/core, pipeline/prominence, pipeline/sources, udarenie/text, requirements.lock]
    outs: [data/prominence/vectors.parquet]

  check_prominence_words:
    wdir: ../..
    cmd: python -m stages check prominence.checks.words prominence_words
    deps: [data/prominence/words.parquet, data/prominence/vectors.parquet, data/prominence/ledger.json, stages/check.py,
      pipeline/core, pipeline/prominence, requirements.lock]
    outs: [reports/checks/prominence_words.json: {cache: false}]

  prominence_inputs:
    wdir: ../..
    cmd: python -m stages prominence.inputs
    deps: [reports/checks/prominence_words.json, data/prominence/words.parquet, data/prominence/vectors.parquet,
      stages/prominence/inputs.py, pipeline/core, pipeline/prominence, pipeline/training, requirements.lock]
    outs: [data/prominence/classifier_inputs, data/prominence/booster_inputs]

  prominence_classifiers:
    wdir: ../..
    cmd: python -m stages prominence.classifiers
    deps: [data/prominence/classifier_inputs, pipeline/prominence/selection.py, pipeline/prominence/classifiers.py,
      pipeline/prominence/features.py, pipeline/prominence/classes.py, pipeline/prominence/trial.py,
      pipeline/prominence/terms.py]
    outs: [data/prominence/classifiers.parquet, data/prominence/ranking.parquet]

  prominence_booster:
    wdir: ../..
    cmd: python -m stages prominence.booster
    params: [stages/prominence/params.yaml: [booster]]
    deps: [data/prominence/booster_inputs, pipeline/prominence/booster, pipeline/prominence/features.py,
      pipeline/prominence/classes.py, pipeline/prominence/trial.py, pipeline/prominence/terms.py]
    outs: [data/prominence/booster.parquet, data/prominence/model.json]

  check_prominence_predictions:
    wdir: ../..
    cmd: python -m stages check prominence.checks.predictions prominence_predictions
    deps: [data/prominence/words.parquet, data/prominence/classifiers.parquet, data/prominence/ranking.parquet,
      data/prominence/booster.parquet, stages/check.py, pipeline/core, pipeline/prominence, requirements.lock]
    outs: [reports/checks/prominence_predictions.json: {cache: false}]

  prominence_report:
    wdir: ../..
    cmd: python -m stages prominence.report
    deps: [reports/checks/prominence_predictions.json, data/prominence/ledger.json, data/prominence/words.parquet,
      data/prominence/classifiers.parquet, data/prominence/ranking.parquet, data/prominence/booster.parquet,
      stages/prominence/report.py, pipeline/core, pipeline/prominence, pipeline/training, requirements.lock]
    outs: [reports/prominence/README.md: {cache: false}, reports/prominence/metrics.json: {cache: false}]

metrics: [../../reports/prominence/metrics.json]
