"""Bluff and Challenge: study a photo, then recall it or bluff."""
