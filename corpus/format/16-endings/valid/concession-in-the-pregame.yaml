title: A player concedes before the first turn
why: A game may end with no turn line.
requirements: [result-follows-ending, game-has-ending, nothing-after-ending, section-order]
expect: valid
