"""Picture Party: vote for the player whom a photo fits."""
