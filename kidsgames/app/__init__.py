"""The actions that pages may ask for. Each reads the current state and announces its changes."""

from kidsgames.app.app import App
from kidsgames.store.database import StoreError

__all__ = ["App", "StoreError"]
