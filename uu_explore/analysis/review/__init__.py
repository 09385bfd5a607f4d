"""Looking back over a game: the chances, the turning points and the costly moves."""
