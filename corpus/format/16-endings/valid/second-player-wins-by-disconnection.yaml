title: The second player wins when the other disconnects
why: A win for Player2 is 0-1.
requirements: [result-follows-ending, game-has-ending, nothing-after-ending, known-players]
expect: valid
