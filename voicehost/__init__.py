"""An offline speaker that runs party games by voice. docs/api.md names the public API; the rest is private."""
