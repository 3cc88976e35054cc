"""How Many?, a whole game outside src/: study a photo, then each in turn names a number.

The highest number wins. It shows what a game has to provide, and that the shells need no more.
"""
