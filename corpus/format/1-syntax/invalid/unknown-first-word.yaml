title: An event starts with an unknown word
why: A lowercase word is no extension.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
