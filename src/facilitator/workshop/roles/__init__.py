"""What each role may see, and which moves it may make.

`roles` knows who has which part, `public` what anyone may see of a game, `role_views` what one
screen gets, `choices` what it offers, and `dispatch` makes the move that was chosen.
"""
