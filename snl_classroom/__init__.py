"""The `snl` command: a student's copies of the lessons, the guide's server, and the site."""
