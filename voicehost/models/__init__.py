"""The model catalogue: finding, fetching and verifying models."""
