title: The game is drawn when time runs out
why: A game-draw line ends the game as 1/2-1/2.
requirements: [result-follows-ending, game-has-ending, nothing-after-ending]
expect: valid
