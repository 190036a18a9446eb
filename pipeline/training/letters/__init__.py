"""The network over letters, which the paper, the accentor and the Slovene study each train."""
