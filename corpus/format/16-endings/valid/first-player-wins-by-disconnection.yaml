title: The first player wins when the other disconnects
why: A win for Player1 is 1-0.
requirements: [result-follows-ending, game-has-ending, nothing-after-ending]
expect: valid
