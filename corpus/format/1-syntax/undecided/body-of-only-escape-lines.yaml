title: The body holds only an escape line
why: The game has no statement and so no ending, but the public validator accepts it.
requirements: [file-layout, game-has-ending]
expect: undecided
question: Is a game valid when every line of its body is an escape line?
