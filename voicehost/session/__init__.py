"""The one loop where threads, time, the journal and the other layers meet."""
