"""Kiosk mode: reaching tablets, and what their pages do in a lesson or at a public kiosk."""
