"""What every page needs: templates, static files, and checks on who may connect."""
