"""Serving the console's notebook, with Voilà or JupyterLab, to this machine only."""

import sys

# jsonschema loads this optional IRI checker if it can, which spends 2 to 4 s of every launch on
# building a grammar. Nothing that the servers validate is an IRI.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
