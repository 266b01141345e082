"""Parent mode, at /parent.

A section is one module that makes a `Section`, and one line in `routes.SECTIONS`; kiosk.py is a
short example. Its pages, their events and its downloads are then all behind the PIN, so a section
never registers a route of its own.
"""
