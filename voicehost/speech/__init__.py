"""Lines in, audio out: voices, their cache, and generated sounds."""
