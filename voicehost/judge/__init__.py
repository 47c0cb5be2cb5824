"""Does this guess mean this card, and in which forms might someone say it."""
