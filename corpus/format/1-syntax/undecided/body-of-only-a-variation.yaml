title: The body holds only a variation
why: The main line is empty and so has no ending, but the public validator accepts it.
requirements: [file-layout, game-has-ending]
expect: undecided
question: Is a game valid when its body is one variation and it has no main-line statement?
