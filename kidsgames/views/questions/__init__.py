"""The corners in which children answer, and what is acted out in them."""
