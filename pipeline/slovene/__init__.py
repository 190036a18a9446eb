"""The Slovene study: the place and type of accent in words that no dictionary has."""
