"""One module per picture; its `build()` returns the finished stage."""
