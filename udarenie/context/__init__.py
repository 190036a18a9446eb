"""Choosing among the readings of a homograph, from the words around it."""
