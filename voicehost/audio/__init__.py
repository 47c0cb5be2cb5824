"""Devices and files, resampling and echo cancelling."""
