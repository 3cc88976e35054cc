"""Templates, styles and scripts that several screens share."""
