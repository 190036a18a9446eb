"""The stages that build the library's model: `dvc repro stages/accentor/dvc.yaml`."""
