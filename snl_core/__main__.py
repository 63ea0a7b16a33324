"""`python -m snl_core`, which is the one place where the core reaches for the classroom."""

from snl_classroom.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
