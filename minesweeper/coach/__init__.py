"""What the game teaches: hints, the review of each move, and the verdict on a loss."""
