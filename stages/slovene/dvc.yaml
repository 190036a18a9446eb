# The Slovene study. Its deps follow the root pipeline's rule.

stages:
  slovene_download:
    wdir: ../..
    cmd: python -m stages slovene.download
    deps:
      - data/sources.yaml
      - data/manifests
      - pipeline/core
      - pipeline/slovene/letters.py
      - pipeline/slovene/tables.py
      - pipeline/slovene/tags.py
      - pipeline/sources/catalogue.py
      - pipeline/sources/download.py
      - pipeline/sources/repository.py
      - stages/slovene/download.py
    outs:
      - data/slovene/unimorph.tsv
      - data/slovene/multext.tsv

  slovene_forms:
    wdir: ../..
    cmd: python -m stages slovene.forms
    params: [stages/slovene/params.yaml: [source]]
    deps:
      - ${source.lexicon}
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/datasets/settings.py
      - pipeline/datasets/splits.py
      - pipeline/datasets/tables.py
      - pipeline/guesser/settings.py
      - pipeline/slovene/clitics.py
      - pipeline/slovene/forms.py
      - pipeline/slovene/letters.py
      - pipeline/slovene/lexicons/entries.py
      - pipeline/slovene/lexicons/sloleks.py
      - pipeline/slovene/lexicons/unimorph.py
      - pipeline/slovene/settings.py
      - pipeline/slovene/tables.py
      - pipeline/slovene/tags.py
      - pipeline/training/settings.py
      - pipeline/validation/folds.py
      - stages/slovene/forms.py
      - udarenie/guesser/encoding.py
      - udarenie/letters.py
    outs:
      - data/slovene/forms.parquet
      - data/slovene/rejects.parquet
      - data/slovene/ledger.json

  slovene_attributes:
    wdir: ../..
    cmd: python -m stages slovene.attributes
    deps:
      - data/slovene/forms.parquet
      - pipeline/core
      - pipeline/slovene/clitics.py
      - pipeline/slovene/learners/affixes.py
      - pipeline/slovene/learners/attributes.py
      - pipeline/slovene/letters.py
      - pipeline/slovene/tables.py
      - pipeline/slovene/tags.py
      - stages/slovene/attributes.py
    outs:
      - data/slovene/attributes.parquet

  check_slovene_forms:
    wdir: ../..
    cmd: python -m stages check slovene_forms
    deps:
      - data/slovene/forms.parquet
      - data/slovene/rejects.parquet
      - data/slovene/attributes.parquet
      - data/slovene/ledger.json
      - stages/check.py
      - pipeline/checks/slovene_forms.py
      - pipeline/checks/suite.py
      - pipeline/core
      - pipeline/slovene/letters.py
      - pipeline/slovene/tables.py
      - pipeline/slovene/tags.py
    outs:
      - reports/checks/slovene_forms.json: {cache: false}

  slovene_publish:
    wdir: ../..
    cmd: python -m stages slovene.publish
    deps:
      - reports/checks/slovene_forms.json
      - data/sources.yaml
      - data/slovene/ledger.json
      - data/slovene/forms.parquet
      - data/slovene/rejects.parquet
      - data/slovene/attributes.parquet
      - pipeline/core
      - pipeline/publish/card.py
      - pipeline/publish/dataset.py
      - pipeline/publish/slovene.py
      - pipeline/slovene/letters.py
      - pipeline/slovene/tables.py
      - pipeline/slovene/tags.py
      - pipeline/sources/catalogue.py
      - stages/slovene/publish.py
    outs:
      - data/published-slovene

  slovene_learners:
    wdir: ../..
    cmd: python -m stages slovene.learners
    params: [stages/slovene/params.yaml: [learners]]
    deps:
      - reports/checks/slovene_forms.json
      - data/slovene/attributes.parquet
      - pipeline/core
      - pipeline/guesser/settings.py
      - pipeline/slovene/learners/aode.py
      - pipeline/slovene/learners/tasks.py
      - pipeline/slovene/letters.py
      - pipeline/slovene/settings.py
      - pipeline/slovene/tables.py
      - pipeline/slovene/tags.py
      - pipeline/training/cluster.py
      - pipeline/training/settings.py
      - pipeline/training/workers.py
      - stages/slovene/learners.py
      - udarenie/guesser/encoding.py
      - udarenie/letters.py
    outs:
      - data/slovene/learners.parquet

  slovene_network:
    wdir: ../..
    cmd: python -m stages slovene.network
    params: [stages/slovene/params.yaml: [network]]
    deps:
      - reports/checks/slovene_forms.json
      - data/slovene/multext.tsv
      - data/slovene/forms.parquet
      - pipeline/accentor/arrays.py
      - pipeline/core
      - pipeline/guesser/architecture.py
      - pipeline/guesser/batches.py
      - pipeline/guesser/examples.py
      - pipeline/guesser/fit.py
      - pipeline/guesser/settings.py
      - pipeline/slovene/letters.py
      - pipeline/slovene/network/compare.py
      - pipeline/slovene/network/fit.py
      - pipeline/slovene/network/model.py
      - pipeline/slovene/network/predict.py
      - pipeline/slovene/settings.py
      - pipeline/slovene/tables.py
      - pipeline/slovene/tags.py
      - pipeline/training
      - stages/slovene/network.py
      - udarenie/errors.py
      - udarenie/guesser
      - udarenie/letters.py
      - udarenie/store.py
    outs:
      - data/slovene/network.parquet
      - data/slovene/model.npz

  check_slovene_predictions:
    wdir: ../..
    cmd: python -m stages check slovene_predictions
    deps:
      - data/slovene/attributes.parquet
      - data/slovene/learners.parquet
      - data/slovene/network.parquet
      - stages/check.py
      - pipeline/checks/slovene_predictions.py
      - pipeline/checks/suite.py
      - pipeline/core
      - pipeline/slovene/letters.py
      - pipeline/slovene/tables.py
      - pipeline/slovene/tags.py
    outs:
      - reports/checks/slovene_predictions.json: {cache: false}

  slovene_report:
    wdir: ../..
    cmd: python -m stages slovene.report
    deps:
      - reports/checks/slovene_predictions.json
      - data/sources.yaml
      - data/slovene/ledger.json
      - pipeline/slovene/report/page.md
      - data/slovene/forms.parquet
      - data/slovene/rejects.parquet
      - data/slovene/attributes.parquet
      - data/slovene/learners.parquet
      - data/slovene/network.parquet
      - pipeline/core
      - pipeline/report/writing.py
      - pipeline/slovene/letters.py
      - pipeline/slovene/report/figures.py
      - pipeline/slovene/report/page.py
      - pipeline/slovene/report/paper.py
      - pipeline/slovene/report/scores.py
      - pipeline/slovene/tables.py
      - pipeline/slovene/tags.py
      - pipeline/sources/catalogue.py
      - pipeline/validation/bootstrap.py
      - stages/slovene/report.py
    outs:
      - reports/slovene/README.md: {cache: false}
      - reports/slovene/metrics.json: {cache: false}
      - reports/slovene/best.png: {cache: false}
      - reports/slovene/methods.png: {cache: false}

metrics:
  - ../../reports/slovene/metrics.json
