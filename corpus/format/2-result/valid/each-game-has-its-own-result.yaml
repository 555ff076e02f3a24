title: Two games have opposite results
why: Each result line is compared with the tag of its own game, and the first ending does not reach into the second game.
requirements: [result-line-matches-tag, nothing-after-ending, result-follows-ending]
expect: valid
