"""Arguments in, a session or a tool out."""
