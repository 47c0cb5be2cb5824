"""ROLLICK!: charades in reverse."""
