"""The boards that come with the course."""
