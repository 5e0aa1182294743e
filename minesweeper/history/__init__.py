"""What is kept of finished games: statistics, and the backup that carries them."""
