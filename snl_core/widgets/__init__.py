"""Live views of a game: `snl.Explorer` and `snl.Controls`."""
