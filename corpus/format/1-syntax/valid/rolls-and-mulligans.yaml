title: The players roll, choose who starts, keep and take a mulligan
why: These are the pregame statements, with a roll whose die is given and one whose die is not.
requirements: [statement-syntax, known-players]
expect: valid
