"""What every page stands on: templates, static files, and who may connect."""
