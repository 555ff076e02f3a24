title: The second player loses on time
why: A loss for Player2 is 1-0.
requirements: [result-follows-ending, game-has-ending, nothing-after-ending, known-players]
expect: valid
