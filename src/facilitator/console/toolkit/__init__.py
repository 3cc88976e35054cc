"""What console screens are made of.

A screen describes itself afresh after every change, as a tree of `Node`s. `mount` turns that into
ipywidgets and changes only what differs, so a tap costs a few trait updates.
"""
