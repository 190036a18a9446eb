# The library's model. It stands on the root pipeline's lexicon, and its deps follow the same rule.

stages:
  guesser:
    wdir: ../..
    cmd: python -m stages accentor.guesser
    params: [stages/accentor/params.yaml: [guesser]]
    deps:
      - reports/checks/lexicon.json
      - data/lexicon/lexicon.parquet
      - pipeline/accentor/arrays.py
      - pipeline/accentor/settings.py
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
      - stages/accentor/guesser.py
      - udarenie/errors.py
      - udarenie/letters.py
      - udarenie/store.py
      - udarenie/guesser
    outs:
      - udarenie/model/guesser.npz: {cache: false}
      - reports/accentor/guesser.json: {cache: false}

  texts:
    wdir: ../..
    cmd: python -m stages accentor.texts
    deps:
      - reports/checks/lexicon.json
      - data/lexicon/lexicon.parquet
      - data/sources.yaml
      - data/manifests
      - pipeline/accentor/corpora.py
      - pipeline/accentor/labels.py
      - pipeline/accentor/tables.py
      - pipeline/accentor/texts.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/lexicon/tables.py
      - pipeline/sources/catalogue.py
      - pipeline/sources/download.py
      - pipeline/sources/repository.py
      - stages/accentor/texts.py
      - udarenie/letters.py
      - udarenie/notation.py
    outs:
      - data/accentor/texts.parquet

  pack:
    wdir: ../..
    cmd: python -m stages accentor.pack
    params: [stages/accentor/params.yaml: [vocabulary]]
    deps:
      - reports/checks/lexicon.json
      - data/lexicon/lexicon.parquet
      - data/accentor/texts.parquet
      - pipeline/accentor/analyses.py
      - pipeline/accentor/arrays.py
      - pipeline/accentor/pack.py
      - pipeline/accentor/settings.py
      - pipeline/accentor/tables.py
      - pipeline/context/settings.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/guesser/settings.py
      - pipeline/lexicon/claims.py
      - pipeline/lexicon/tables.py
      - pipeline/lexicon/vote.py
      - pipeline/training/settings.py
      - stages/accentor/pack.py
      - udarenie/errors.py
      - udarenie/letters.py
      - udarenie/notation.py
      - udarenie/store.py
      - udarenie/context
      - udarenie/guesser/encoding.py
      - udarenie/text/spelling.py
      - udarenie/text/tokens.py
      - udarenie/words/clitics.py
      - udarenie/words/lexicon.py
      - udarenie/words/word.py
      - udarenie/text/addresses.py
      - udarenie/text/quotes.py
    outs:
      - data/accentor/analyses.parquet
      - udarenie/model/lexicon.npz: {cache: false}

  check_accentor:
    wdir: ../..
    cmd: python -m stages check accentor
    deps:
      - data/accentor/texts.parquet
      - data/accentor/analyses.parquet
      - udarenie/model/lexicon.npz
      - stages/check.py
      - pipeline/accentor/tables.py
      - pipeline/checks/accentor.py
      - pipeline/checks/suite.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/lexicon/tables.py
      - udarenie/analysis.py
      - udarenie/errors.py
      - udarenie/letters.py
      - udarenie/notation.py
      - udarenie/store.py
      - udarenie/text/spelling.py
      - udarenie/text/tokens.py
      - udarenie/words/lexicon.py
      - udarenie/words/word.py
      - udarenie/text/addresses.py
      - udarenie/text/quotes.py
    outs:
      - reports/checks/accentor.json: {cache: false}

  network:
    wdir: ../..
    cmd: python -m stages accentor.network
    params: [stages/accentor/params.yaml: [network]]
    deps:
      - reports/checks/accentor.json
      - data/accentor/texts.parquet
      - data/accentor/analyses.parquet
      - udarenie/model/lexicon.npz
      - pipeline/accentor/arrays.py
      - pipeline/accentor/corpora.py
      - pipeline/accentor/settings.py
      - pipeline/accentor/tables.py
      - pipeline/context/architecture.py
      - pipeline/context/batches.py
      - pipeline/context/corpus.py
      - pipeline/context/fit.py
      - pipeline/context/inventory.py
      - pipeline/context/settings.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/guesser/settings.py
      - pipeline/sources/catalogue.py
      - pipeline/sources/download.py
      - pipeline/sources/repository.py
      - pipeline/training/backend.py
      - pipeline/training/descent.py
      - pipeline/training/rate.py
      - pipeline/training/settings.py
      - stages/accentor/network.py
      - udarenie/errors.py
      - udarenie/letters.py
      - udarenie/memory.py
      - udarenie/notation.py
      - udarenie/passage.py
      - udarenie/store.py
      - udarenie/context
      - udarenie/guesser
      - udarenie/text/pieces.py
      - udarenie/text/spelling.py
      - udarenie/text/tokens.py
      - udarenie/words/clitics.py
      - udarenie/words/dictionary.py
      - udarenie/words/lexicon.py
      - udarenie/words/reader.py
      - udarenie/words/word.py
      - udarenie/text/addresses.py
      - udarenie/text/quotes.py
      - udarenie/words/fragments.py
      - udarenie/words/joints.py
      - udarenie/words/languages.py
    outs:
      - data/accentor/network.npz

  context:
    wdir: ../..
    cmd: python -m stages accentor.context
    params: [stages/accentor/params.yaml: [priors]]
    deps:
      - data/accentor/texts.parquet
      - data/accentor/analyses.parquet
      - udarenie/model/lexicon.npz
      - data/accentor/network.npz
      - pipeline/context/senses.txt
      - pipeline/context/usual.txt
      - pipeline/accentor/arrays.py
      - pipeline/accentor/corpora.py
      - pipeline/accentor/settings.py
      - pipeline/accentor/tables.py
      - pipeline/context/corpus.py
      - pipeline/context/evidence.py
      - pipeline/context/export.py
      - pipeline/context/inventory.py
      - pipeline/context/priors.py
      - pipeline/context/score.py
      - pipeline/context/senses.py
      - pipeline/context/settings.py
      - pipeline/core
      - pipeline/corpus/tables.py
      - pipeline/guesser/settings.py
      - pipeline/sources/catalogue.py
      - pipeline/sources/download.py
      - pipeline/sources/repository.py
      - pipeline/sources/usage.py
      - pipeline/training/settings.py
      - stages/accentor/context.py
      - udarenie/errors.py
      - udarenie/letters.py
      - udarenie/memory.py
      - udarenie/notation.py
      - udarenie/passage.py
      - udarenie/store.py
      - udarenie/context
      - udarenie/guesser
      - udarenie/text/pieces.py
      - udarenie/text/spelling.py
      - udarenie/text/tokens.py
      - udarenie/words/clitics.py
      - udarenie/words/dictionary.py
      - udarenie/words/lexicon.py
      - udarenie/words/reader.py
      - udarenie/words/word.py
      - udarenie/text/addresses.py
      - udarenie/text/quotes.py
      - udarenie/words/fragments.py
      - udarenie/words/joints.py
      - udarenie/words/languages.py
    outs:
      - udarenie/model/context.npz: {cache: false}
      - reports/accentor/context.json: {cache: false}
