"""The stages that build the open lexicon: `make lexicon`."""
