"""Write It Down: everyone studies one photo, and then writes what they remember, alone."""
