"""Markov chains, with no snakes in them. Begin with `elimination`; `chain` gives it names."""
