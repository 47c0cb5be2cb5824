"""Audio and an Expectation in, Heard out."""
