title: A line ends in a number between braces
why: A brace token of only mana characters is mana, not a comment.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/comments-that-resemble-mana
