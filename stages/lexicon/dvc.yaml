# The open lexicon. Its stages are cut as the root's are.

stages:
  claims:
    wdir: ../..
    cmd: python -m stages lexicon.claims
    params: [stages/lexicon/params.yaml: [lexicon.sample]]
    deps: [data/sources.yaml, data/manifests, data/reviewed, stages/lexicon/claims.py, pipeline/core, pipeline/lexicon,
      pipeline/sources, udarenie/text, requirements.lock, pipeline/training, udarenie/words/stems.py]
    outs: [data/lexicon/claims.parquet, data/lexicon/rejects.parquet, data/lexicon/ledger.json]

  check_claims:
    wdir: ../..
    cmd: python -m stages check lexicon.checks.claims claims
    deps: [data/lexicon/claims.parquet, data/lexicon/rejects.parquet, data/lexicon/ledger.json, stages/check.py,
      pipeline/core, pipeline/lexicon, udarenie/text, requirements.lock]
    outs: [reports/checks/claims.json: {cache: false}]

  lexicon:
    wdir: ../..
    cmd: python -m stages lexicon.vote
    params: [stages/lexicon/params.yaml: [lexicon]]
    deps: [reports/checks/claims.json, data/lexicon/claims.parquet, data/reviewed, stages/lexicon/vote.py,
      pipeline/core, pipeline/lexicon, pipeline/sources, udarenie/text, requirements.lock, pipeline/training,
      udarenie/words/clitics.py]
    outs: [data/lexicon/lexicon.parquet, data/lexicon/disagreements.parquet]

  check_lexicon:
    wdir: ../..
    cmd: python -m stages check lexicon.checks.lexicon lexicon
    deps: [data/lexicon/claims.parquet, data/lexicon/lexicon.parquet, data/lexicon/disagreements.parquet,
      stages/check.py, pipeline/core, pipeline/lexicon, udarenie/text, requirements.lock]
    outs: [reports/checks/lexicon.json: {cache: false}]

  audit:
    wdir: ../..
    cmd: python -m stages lexicon.audit
    params: [stages/lexicon/params.yaml: [lexicon]]
    deps: [reports/checks/lexicon.json, data/sources.yaml, data/lexicon/claims.parquet, data/lexicon/lexicon.parquet,
      data/lexicon/disagreements.parquet, data/reviewed, stages/lexicon/audit.py, pipeline/core, pipeline/lexicon,
      pipeline/sources, udarenie/text, requirements.lock, pipeline/training]
    outs: [reports/lexicon.json: {cache: false}]

  publish_lexicon:
    wdir: ../..
    cmd: python -m stages lexicon.publish
    params: [stages/lexicon/params.yaml: [lexicon]]
    deps: [reports/checks/lexicon.json, data/sources.yaml, data/lexicon/lexicon.parquet,
      data/lexicon/disagreements.parquet, stages/lexicon/publish.py, pipeline/core, pipeline/lexicon, pipeline/sources,
      udarenie/text, requirements.lock, pipeline/training, udarenie/words/stems.py]
    outs: [data/published-lexicon: {cache: false}]  # It is kept in git, so `dvc get` needs no remote.

  offer_lexicon:
    wdir: ../..
    cmd: python -m stages lexicon.offer
    deps: [reports/checks/lexicon.json, data/lexicon/lexicon.parquet, stages/lexicon/offer.py, pipeline/core,
      pipeline/lexicon, udarenie/text, requirements.lock]
    outs: [data/dictionaries/lexicon]

artifacts:
  lexicon:
    path: ../../data/published-lexicon
    type: dataset
    desc: The open lexicon and its sources' disagreements, under GPL-3.0
