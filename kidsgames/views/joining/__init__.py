"""Bringing another tablet to a table, by picture or by scanning."""
