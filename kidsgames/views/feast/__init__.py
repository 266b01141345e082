"""The end of a game: the path, the cheer, and the feast's table and guests."""
