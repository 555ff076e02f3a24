title: A concession follows an incomplete line
why: An incomplete line does not end the game.
requirements: [result-follows-ending, game-has-ending, nothing-after-ending]
expect: valid
