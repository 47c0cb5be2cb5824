"""Reading, checking, dealing and printing decks."""
