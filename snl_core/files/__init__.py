"""Games on disk: our own format, and boards, dice and rules as people type them."""
