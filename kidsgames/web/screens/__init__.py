"""The screens that still need the web server."""
