# The study of prominent words. Its deps follow the root pipeline's rule. The library's version stands for its model:
# if the model's files were deps, DVC would train it again in every new clone.

stages:
  prominence_acoustics:
    wdir: ../..
    cmd: python -m stages prominence.acoustics
    params: [stages/prominence/params.yaml: [acoustics]]
    deps:
      - data/sources.yaml
      - udarenie/__init__.py
      - pipeline/core
      - pipeline/prominence/corpora/acoustics.py
      - pipeline/prominence/corpora/festvox.py
      - pipeline/prominence/corpora/rows.py
      - pipeline/prominence/corpora/vote_table.py
      - pipeline/prominence/settings.py
      - pipeline/prominence/tables.py
      - pipeline/sources/catalogue.py
      - pipeline/sources/download.py
      - pipeline/sources/text.py
      - pipeline/training/settings.py
      - stages/prominence/acoustics.py
      - udarenie/accentor.py
      - udarenie/analysis.py
      - udarenie/context/codes.py
      - udarenie/context/meter.py
      - udarenie/context/model.py
      - udarenie/context/window.py
      - udarenie/corpora/batches.py
      - udarenie/corpora/delimited.py
      - udarenie/errors.py
      - udarenie/guesser/encoding.py
      - udarenie/guesser/guesser.py
      - udarenie/guesser/network.py
      - udarenie/letters.py
      - udarenie/marker.py
      - udarenie/memory.py
      - udarenie/notation.py
      - udarenie/parts.py
      - udarenie/passage.py
      - udarenie/shortcut.py
      - udarenie/store.py
      - udarenie/text/decoding.py
      - udarenie/text/pieces.py
      - udarenie/text/spelling.py
      - udarenie/text/tokens.py
      - udarenie/text/writer.py
      - udarenie/words/clitics.py
      - udarenie/words/dictionary.py
      - udarenie/words/lexicon.py
      - udarenie/words/phrases.py
      - udarenie/words/reader.py
      - udarenie/words/word.py
      - udarenie/text/addresses.py
      - udarenie/text/quotes.py
      - udarenie/words/dictionary_files.py
      - udarenie/words/fragments.py
      - udarenie/words/joints.py
      - udarenie/words/languages.py
    outs:
      - data/prominence/festvox.tsv
      - reports/prominence/acoustics.json: {cache: false}

  prominence_semeval:
    wdir: ../..
    cmd: python -m stages prominence.semeval
    deps:
      - data/sources.yaml
      - data/manifests/semeval-emphasis.sha256
      - pipeline/core
      - pipeline/prominence/corpora/rows.py
      - pipeline/prominence/corpora/semeval.py
      - pipeline/prominence/corpora/vote_table.py
      - pipeline/prominence/tables.py
      - pipeline/sources/catalogue.py
      - pipeline/sources/download.py
      - pipeline/sources/repository.py
      - pipeline/sources/text.py
      - stages/prominence/semeval.py
      - udarenie/corpora/batches.py
      - udarenie/corpora/delimited.py
      - udarenie/errors.py
      - udarenie/text/decoding.py
    outs:
      - data/prominence/semeval.tsv

  prominence_words:
    wdir: ../..
    cmd: python -m stages prominence.words
    params: [stages/prominence/params.yaml: [corpus]]
    deps:
      - ${corpus.russian}
      - data/prominence/semeval.tsv
      - pipeline/core
      - pipeline/prominence/corpora/corpres.py
      - pipeline/prominence/corpora/rows.py
      - pipeline/prominence/corpora/vote_table.py
      - pipeline/prominence/settings.py
      - pipeline/prominence/syntax.py
      - pipeline/prominence/tables.py
      - pipeline/prominence/words.py
      - pipeline/sources/morphology.py
      - pipeline/sources/text.py
      - pipeline/training/settings.py
      - pipeline/validation/folds.py
      - stages/prominence/words.py
      - udarenie/corpora/batches.py
      - udarenie/corpora/delimited.py
      - udarenie/errors.py
      - udarenie/letters.py
      - udarenie/text/decoding.py
    outs:
      - data/prominence/words.parquet
      - data/prominence/ledger.json

  prominence_vectors:
    wdir: ../..
    cmd: python -m stages prominence.vectors
    deps:
      - data/sources.yaml
      - data/manifests/minilm.sha256
      - data/prominence/words.parquet
      - pipeline/core
      - pipeline/prominence/booster/vectors.py
      - pipeline/prominence/syntax.py
      - pipeline/prominence/tables.py
      - pipeline/sources/catalogue.py
      - pipeline/sources/download.py
      - pipeline/sources/morphology.py
      - pipeline/sources/repository.py
      - stages/prominence/vectors.py
      - udarenie/letters.py
    outs:
      - data/prominence/vectors.parquet

  check_prominence_words:
    wdir: ../..
    cmd: python -m stages check prominence_words
    deps:
      - data/prominence/words.parquet
      - data/prominence/vectors.parquet
      - data/prominence/ledger.json
      - pipeline/checks/prominence_words.py
      - pipeline/checks/suite.py
      - pipeline/core
      - pipeline/prominence/tables.py
      - stages/check.py
    outs:
      - reports/checks/prominence_words.json: {cache: false}

  prominence_classifiers:
    wdir: ../..
    cmd: python -m stages prominence.classifiers
    deps:
      - reports/checks/prominence_words.json
      - data/prominence/words.parquet
      - pipeline/core
      - pipeline/prominence/classes.py
      - pipeline/prominence/classifiers.py
      - pipeline/prominence/features.py
      - pipeline/prominence/selection.py
      - pipeline/prominence/tables.py
      - pipeline/prominence/trial.py
      - pipeline/training/cluster.py
      - pipeline/training/settings.py
      - pipeline/training/workers.py
      - stages/prominence/classifiers.py
    outs:
      - data/prominence/classifiers.parquet
      - data/prominence/ranking.parquet

  prominence_booster:
    wdir: ../..
    cmd: python -m stages prominence.booster
    params: [stages/prominence/params.yaml: [booster]]
    deps:
      - reports/checks/prominence_words.json
      - data/prominence/words.parquet
      - data/prominence/vectors.parquet
      - pipeline/core
      - pipeline/prominence/booster/cues.py
      - pipeline/prominence/booster/jobs.py
      - pipeline/prominence/booster/learner.py
      - pipeline/prominence/booster/model.py
      - pipeline/prominence/classes.py
      - pipeline/prominence/features.py
      - pipeline/prominence/settings.py
      - pipeline/prominence/tables.py
      - pipeline/prominence/trial.py
      - pipeline/training/cluster.py
      - pipeline/training/settings.py
      - pipeline/training/workers.py
      - stages/prominence/booster.py
    outs:
      - data/prominence/booster.parquet
      - data/prominence/model.json

  check_prominence_predictions:
    wdir: ../..
    cmd: python -m stages check prominence_predictions
    deps:
      - data/prominence/words.parquet
      - data/prominence/classifiers.parquet
      - data/prominence/ranking.parquet
      - data/prominence/booster.parquet
      - pipeline/checks/prominence_predictions.py
      - pipeline/checks/suite.py
      - pipeline/core
      - pipeline/prominence/tables.py
      - stages/check.py
    outs:
      - reports/checks/prominence_predictions.json: {cache: false}

  prominence_report:
    wdir: ../..
    cmd: python -m stages prominence.report
    deps:
      - reports/checks/prominence_predictions.json
      - data/prominence/ledger.json
      - data/prominence/words.parquet
      - data/prominence/classifiers.parquet
      - data/prominence/ranking.parquet
      - data/prominence/booster.parquet
      - pipeline/prominence/report/page.md
      - pipeline/core
      - pipeline/prominence/classes.py
      - pipeline/prominence/features.py
      - pipeline/prominence/report/experiments.py
      - pipeline/prominence/report/gains.py
      - pipeline/prominence/report/names.py
      - pipeline/prominence/report/page.py
      - pipeline/prominence/report/paper.py
      - pipeline/prominence/report/tables.py
      - pipeline/prominence/tables.py
      - pipeline/report/writing.py
      - pipeline/validation/bootstrap.py
      - stages/prominence/report.py
    outs:
      - reports/prominence/README.md: {cache: false}
      - reports/prominence/metrics.json: {cache: false}

metrics:
  - ../../reports/prominence/metrics.json
