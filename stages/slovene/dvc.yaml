# The Slovene study. Its stages are cut as the root's are.

stages:
  slovene_download:
    wdir: ../..
    cmd: python -m stages slovene.download
    deps: [data/sources.yaml, data/manifests, stages/slovene/download.py, pipeline/core, pipeline/slovene,
      pipeline/sources, requirements.lock]
    outs: [data/slovene/unimorph.tsv, data/slovene/multext.tsv]

  slovene_forms:
    wdir: ../..
    cmd: python -m stages slovene.forms
    params: [stages/slovene/params.yaml: [source]]
    deps: ["${source.lexicon}", stages/slovene/forms.py, pipeline/core, pipeline/slovene, pipeline/training,
      udarenie/guesser, udarenie/text, requirements.lock]
    outs: [data/slovene/forms.parquet, data/slovene/rejects.parquet, data/slovene/ledger.json]

  slovene_attributes:
    wdir: ../..
    cmd: python -m stages slovene.attributes
    deps: [data/slovene/forms.parquet, stages/slovene/attributes.py, pipeline/core, pipeline/slovene, requirements.lock]
    outs: [data/slovene/attributes.parquet]

  check_slovene_forms:
    wdir: ../..
    cmd: python -m stages check slovene.checks.forms slovene_forms
    deps: [data/slovene/forms.parquet, data/slovene/rejects.parquet, data/slovene/attributes.parquet,
      data/slovene/ledger.json, stages/check.py, pipeline/core, pipeline/slovene, requirements.lock]
    outs: [reports/checks/slovene_forms.json: {cache: false}]

  slovene_publish:
    wdir: ../..
    cmd: python -m stages slovene.publish
    deps: [reports/checks/slovene_forms.json, data/sources.yaml, data/slovene/ledger.json, data/slovene/forms.parquet,
      data/slovene/rejects.parquet, data/slovene/attributes.parquet, stages/slovene/publish.py, pipeline/core,
      pipeline/slovene, pipeline/sources, requirements.lock]
    outs: [data/published-slovene]

  slovene_inputs:
    wdir: ../..
    cmd: python -m stages slovene.inputs
    params: [stages/slovene/params.yaml: [network]]
    deps: [reports/checks/slovene_forms.json, data/slovene/forms.parquet, data/slovene/attributes.parquet,
      stages/slovene/inputs.py, pipeline/core, pipeline/slovene, pipeline/training, udarenie/guesser, udarenie/text,
      requirements.lock]
    outs: [data/slovene/learner_inputs, data/slovene/network_inputs]

  slovene_train_model:
    wdir: ../..
    cmd: python -m stages slovene.train model
    params: [stages/slovene/params.yaml: [network]]
    deps: [data/slovene/network_inputs, pipeline/slovene/network/trainer.py, pipeline/training/letters/trainer,
      pipeline/training/descent.py, pipeline/training/backend.py, pipeline/training/rate.py]
    outs: [data/slovene/model_weights]

  slovene_model:  # all that the command needs
    wdir: ../..
    cmd: python -m stages slovene.model
    deps: [data/slovene/model_weights, data/slovene/multext.tsv, data/slovene/forms.parquet, stages/slovene/model.py,
      pipeline/core, pipeline/slovene, pipeline/training, udarenie/guesser, udarenie/model/archives.py, udarenie/text,
      requirements.lock]
    outs: [data/slovene/model.npz]

  slovene_learners:
    wdir: ../..
    cmd: python -m stages slovene.learners
    params: [stages/slovene/params.yaml: [learners]]
    deps: [data/slovene/learner_inputs, pipeline/slovene/learners/trainer]
    outs: [data/slovene/learners.parquet]

  slovene_train:
    wdir: ../..
    cmd: python -m stages slovene.train folds
    params: [stages/slovene/params.yaml: [network]]
    deps: [data/slovene/network_inputs, pipeline/slovene/network/trainer.py, pipeline/training/letters/trainer,
      pipeline/training/descent.py, pipeline/training/backend.py, pipeline/training/rate.py]
    outs: [data/slovene/network_weights]

  slovene_network:
    wdir: ../..
    cmd: python -m stages slovene.network
    deps: [data/slovene/network_weights, data/slovene/forms.parquet, stages/slovene/network.py, pipeline/core,
      pipeline/slovene, pipeline/training, udarenie/guesser, udarenie/text, requirements.lock]
    outs: [data/slovene/network.parquet]

  check_slovene_predictions:
    wdir: ../..
    cmd: python -m stages check slovene.checks.predictions slovene_predictions
    deps: [data/slovene/attributes.parquet, data/slovene/learners.parquet, data/slovene/network.parquet,
      stages/check.py, pipeline/core, pipeline/slovene, requirements.lock]
    outs: [reports/checks/slovene_predictions.json: {cache: false}]

  slovene_report:
    wdir: ../..
    cmd: python -m stages slovene.report
    deps: [reports/checks/slovene_predictions.json, data/sources.yaml, data/slovene/ledger.json,
      data/slovene/forms.parquet, data/slovene/rejects.parquet, data/slovene/attributes.parquet,
      data/slovene/learners.parquet, data/slovene/network.parquet, stages/slovene/report.py, pipeline/core,
      pipeline/slovene, pipeline/sources, pipeline/training, requirements.lock]
    outs: [reports/slovene: {cache: false}]

metrics: [../../reports/slovene/metrics.json]
