"""Failures whose message is fit to show to a trainer as it stands."""


class KitError(Exception):
    """Something went wrong that the user can mend. The message names the cause."""


class RuleError(KitError, ValueError):
    """A move that the game does not allow. Nothing was stored."""


class InputError(KitError, ValueError):
    """A photo, sheet or other file of the user's that cannot be read."""


class StorageError(KitError, OSError):
    """A file could not be opened or saved. What was saved before is unharmed."""
