"""Randomise, rules Z1 to Z19."""
