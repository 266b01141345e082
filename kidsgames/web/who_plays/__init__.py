"""Who is playing? Badges, ages and the kind of game, all chosen by tapping pictures."""
