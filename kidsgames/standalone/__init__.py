"""The host for a tablet with no computer. It runs in the browser: see docs/no-computer.md."""
