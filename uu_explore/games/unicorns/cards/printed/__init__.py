"""Reading a card's printed wording into the card language. `card.read_printed` is the way in."""
