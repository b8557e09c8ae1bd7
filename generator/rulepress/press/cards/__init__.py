"""Decks of cards: a card for each row of a table, laid out on paper to cut."""
