title: A player entry has a negative library size
why: Only life is signed in a player entry.
requirements: [statement-syntax]
expect: invalid
lines: [18]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
