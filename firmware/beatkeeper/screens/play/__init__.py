"""The screens of a game, from choosing the players to naming the winner."""
