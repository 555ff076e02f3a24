title: An extension has a string, integers and a word
why: These are the three kinds of argument.
requirements: [statement-syntax]
expect: valid
