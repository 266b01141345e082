"""What children see and hear, and what each press means. Nothing here uses a web framework."""
