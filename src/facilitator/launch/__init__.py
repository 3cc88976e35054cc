"""Serving the console's notebook, with Voilà or JupyterLab, to this machine only."""
