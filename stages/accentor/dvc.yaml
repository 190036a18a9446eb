# The library's model. It stands on the root pipeline's lexicon, and its deps follow the same rule.

stages:
  guesser:
    wdir: ../..
    cmd: python -m stages accentor.guesser
    params: [stages/accentor/params.yaml: [guesser]]
    deps:
      - reports/checks/lexicon.json
      - data/lexicon/lexicon.parquet
      - pipeline/accentor
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/datasets/settings.py
      - pipeline/datasets/splits.py
      - pipeline/datasets/tables.py
      - pipeline/guesser/architecture.py
      - pipeline/guesser/batches.py
      - pipeline/guesser/examples.py
      - pipeline/guesser/fit.py
      - pipeline/guesser/release.py
      - pipeline/guesser/score.py
      - pipeline/guesser/settings.py
      - pipeline/lexicon/tables.py
      - pipeline/training/backend.py
      - pipeline/training/descent.py
      - pipeline/training/rate.py
      - pipeline/training/settings.py
      - stages/accentor
      - udarenie/errors.py
      - udarenie/letters.py
      - udarenie/store.py
      - udarenie/guesser
    outs:
      - udarenie/model/guesser.npz: {cache: false}
      - reports/accentor/guesser.json: {cache: false}
