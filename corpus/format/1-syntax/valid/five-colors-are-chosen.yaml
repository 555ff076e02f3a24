title: Each of the five colors is chosen
why: A color is a bare lowercase word.
requirements: [statement-syntax]
expect: valid
