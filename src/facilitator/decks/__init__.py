"""Photos, their detail keys and their credits."""
