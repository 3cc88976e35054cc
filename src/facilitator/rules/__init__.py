"""The games: state + move -> new state. No clock, no I/O, no global random numbers.

Players and photos are plain integers here; the workshop knows their names.
"""
