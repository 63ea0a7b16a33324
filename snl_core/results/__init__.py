"""What the simulator and the solver hand back, in one vocabulary."""
