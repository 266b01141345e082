"""scripts/maths: simulations with made-up children. See docs/simulations.md."""
