title: The first player concedes
why: A concession by Player1 is 0-1.
requirements: [result-follows-ending, game-has-ending, nothing-after-ending]
expect: valid
