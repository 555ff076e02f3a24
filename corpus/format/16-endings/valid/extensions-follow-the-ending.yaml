title: Extensions and an escape line follow a concession
why: Extensions, at any level, are the only statements that may follow the ending.
requirements: [nothing-after-ending, game-has-ending]
expect: valid
