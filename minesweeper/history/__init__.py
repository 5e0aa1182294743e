"""What is kept of play: statistics, games, dailies and learning, and their backup."""
