"""What a teacher runs: the `snl` command, students' copies, the guide's server, the site, marking.

No name here is public. The command and its flags are.
"""
