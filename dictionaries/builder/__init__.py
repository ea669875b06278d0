"""Builds the shipped dictionary from its source packages."""
