title: One empty line follows the last game
why: Empty lines only separate games, but the public validator accepts one at the end.
requirements: [file-layout]
expect: undecided
question: May one empty line follow the result line of a file's last game?
