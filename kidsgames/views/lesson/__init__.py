"""What a lesson shows on its tablets and on a projector."""
