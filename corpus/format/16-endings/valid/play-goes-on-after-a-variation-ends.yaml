title: Play goes on after a concession inside a variation
why: An ending inside a variation does not end the game.
requirements: [result-follows-ending, game-has-ending, nothing-after-ending]
expect: valid
