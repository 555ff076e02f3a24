title: A string directly follows a word
why: An opening quote does not separate tokens.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
