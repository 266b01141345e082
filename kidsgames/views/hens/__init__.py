"""Gerda Gacker on the page."""
