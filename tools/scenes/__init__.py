"""The source of the starter deck: still lifes modelled in code and rendered with Blender."""
