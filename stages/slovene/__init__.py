"""The stages of the Slovene study."""
