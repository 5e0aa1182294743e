"""What comes from outside and goes there: links, and one table of readers for every file."""
