title: The first player loses on time
why: A loss for Player1 is 0-1.
requirements: [result-follows-ending, game-has-ending, nothing-after-ending]
expect: valid
