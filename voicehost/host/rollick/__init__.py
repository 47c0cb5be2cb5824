"""The conversation that runs ROLLICK!."""
