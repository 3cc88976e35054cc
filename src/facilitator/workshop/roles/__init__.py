"""What each role may see, and which moves it may make.

`scene` knows who has which part, `public` lists what anyone may see of a game, `sights` adds what
is for one role alone, and `allowed` checks a phone's move. A screen gets these values alone.
"""
