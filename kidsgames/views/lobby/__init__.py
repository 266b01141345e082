"""Before a game: the first page, and "Who is playing?", all chosen by tapping pictures."""
