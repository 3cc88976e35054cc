"""One folder a game. No shell imports one, and none imports another."""
