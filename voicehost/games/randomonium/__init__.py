"""Randomonium: dominoes with words."""
