"""Renders labelled pictures of puzzles, on paper and on screens, for training, tests and samples."""
