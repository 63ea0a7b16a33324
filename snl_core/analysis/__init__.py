"""What can be asked of a solved game: races, the shortest game, a new jump's effect, a design."""
