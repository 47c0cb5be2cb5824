"""The conversation that runs Randomise."""
