# The library's model, built from the open lexicon into data/accentor/model. `make model` also releases it.
# The slow stages, train_guesser and network, depend only on plain arrays, their parameters and their trainers.

stages:
  guesser_inputs:
    wdir: ../..
    cmd: python -m stages accentor.guesser_inputs
    params: [stages/accentor/params.yaml: [guesser]]
    deps: [reports/checks/lexicon.json, data/lexicon/lexicon.parquet, stages/accentor/guesser_inputs.py,
           requirements.lock, pipeline/accentor, pipeline/core, pipeline/lexicon/tables.py, pipeline/training,
           udarenie/guesser, udarenie/text, udarenie/words]
    outs: [data/accentor/guesser_inputs]

  train_guesser:
    wdir: ../..
    cmd: python -m stages accentor.train_guesser
    params: [stages/accentor/params.yaml: [guesser]]
    deps: [data/accentor/guesser_inputs,
           pipeline/training/letters/trainer, pipeline/training/backend.py, pipeline/training/descent.py,
           pipeline/training/rate.py]
    outs: [data/accentor/guesser_weights]

  guesser:
    wdir: ../..
    cmd: python -m stages accentor.guesser
    params: [stages/accentor/params.yaml: [guesser]]
    deps: [data/accentor/guesser_weights, data/lexicon/lexicon.parquet, stages/accentor/guesser.py, requirements.lock,
           pipeline/accentor, pipeline/core, pipeline/lexicon/tables.py, pipeline/training, udarenie/errors.py,
           udarenie/guesser, udarenie/model/archives.py, udarenie/text, udarenie/words]
    outs: [data/accentor/model/guesser.npz, {reports/accentor/guesser.json: {cache: false}}]

  texts:
    wdir: ../..
    cmd: python -m stages accentor.texts
    params: [stages/accentor/params.yaml: [texts]]
    deps: [reports/checks/lexicon.json, data/lexicon/lexicon.parquet, data/sources.yaml, data/manifests,
           stages/accentor/texts.py, requirements.lock, pipeline/accentor, pipeline/core, pipeline/lexicon/tables.py,
           pipeline/sources, pipeline/training, udarenie/guesser, udarenie/text]
    outs: [data/accentor/texts.parquet]

  pack:
    wdir: ../..
    cmd: python -m stages accentor.pack
    params: [stages/accentor/params.yaml: [analyses, vocabulary]]
    deps: [reports/checks/lexicon.json, data/lexicon/lexicon.parquet, data/accentor/texts.parquet,
           stages/accentor/pack.py, requirements.lock, pipeline/accentor, pipeline/core, pipeline/lexicon/tables.py,
           pipeline/training, udarenie/context, udarenie/errors.py, udarenie/guesser, udarenie/model/archives.py,
           udarenie/text, udarenie/words]
    outs: [data/accentor/analyses.parquet, data/accentor/model/lexicon.npz]

  check_accentor:
    wdir: ../..
    cmd: python -m stages check accentor.checks accentor
    deps: [data/lexicon/lexicon.parquet, data/accentor/texts.parquet, data/accentor/analyses.parquet,
           data/accentor/model/lexicon.npz,
           stages/check.py, requirements.lock, pipeline/accentor, pipeline/core, pipeline/lexicon/tables.py,
           udarenie/errors.py, udarenie/marking, udarenie/model/archives.py, udarenie/text, udarenie/words]
    outs: [{reports/checks/accentor.json: {cache: false}}]

  corpus:
    wdir: ../..
    cmd: python -m stages accentor.corpus
    params: [stages/accentor/params.yaml: [corpus, network]]
    deps: [reports/checks/accentor.json, data/accentor/texts.parquet, data/accentor/analyses.parquet,
           data/accentor/model/lexicon.npz, stages/accentor/corpus.py, requirements.lock, pipeline/accentor,
           pipeline/core, pipeline/sources, pipeline/training, udarenie/context, udarenie/errors.py, udarenie/guesser,
           udarenie/marking, udarenie/model/archives.py, udarenie/text, udarenie/words, pipeline/lexicon/tables.py]
    outs: [data/accentor/corpus, data/accentor/network_inputs]

  network:
    wdir: ../..
    cmd: python -m stages accentor.network
    params: [stages/accentor/params.yaml: [network]]
    deps: [data/accentor/network_inputs,
           pipeline/accentor/context/trainer, pipeline/training/backend.py, pipeline/training/descent.py,
           pipeline/training/rate.py]
    outs: [data/accentor/network_weights]

  context:
    wdir: ../..
    cmd: python -m stages accentor.context
    params: [stages/accentor/params.yaml: [corpus, priors]]
    deps: [data/accentor/corpus, data/accentor/network_weights, data/accentor/texts.parquet,
           data/accentor/analyses.parquet, data/accentor/model/lexicon.npz,
           stages/accentor/context.py, requirements.lock, pipeline/accentor, pipeline/core, pipeline/lexicon/tables.py,
           pipeline/sources, pipeline/training, udarenie/context, udarenie/errors.py, udarenie/guesser,
           udarenie/marking, udarenie/model/archives.py, udarenie/text, udarenie/words]
    outs: [data/accentor/model/context.npz, {reports/accentor/context.json: {cache: false}}]
