"""The console's side of the projector and phones. The server itself is another process."""

from facilitator.console.room.screen import RoomScreen

__all__ = ["RoomScreen"]
