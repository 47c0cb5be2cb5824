"""The conversation that runs Randomonium."""
