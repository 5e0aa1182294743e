"""What is kept of play: statistics, learning, and the backup that carries them."""
