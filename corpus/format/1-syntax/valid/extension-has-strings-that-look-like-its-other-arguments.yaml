title: An extension has strings that look like its other arguments
why: A string, a number and a word stay three kinds of argument.
requirements: [statement-syntax]
expect: valid
