"""What every game's page shares."""
