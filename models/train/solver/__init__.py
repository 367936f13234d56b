"""Training for the neural Sudoku solver."""
