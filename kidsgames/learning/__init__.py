"""Help by age, counting, hints and computer friends. Pure functions of what has been shown."""
