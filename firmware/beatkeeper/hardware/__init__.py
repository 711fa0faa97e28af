"""The board, and what is wired to it: buttons, buzzer and display."""
