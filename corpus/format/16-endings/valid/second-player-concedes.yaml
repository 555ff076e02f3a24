title: The second player concedes
why: A concession by Player2 is 1-0.
requirements: [result-follows-ending, game-has-ending, nothing-after-ending, known-players]
expect: valid
