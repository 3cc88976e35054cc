"""After a game: which details the room spoke of."""
