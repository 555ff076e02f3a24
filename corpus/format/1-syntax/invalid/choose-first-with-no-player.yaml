title: A choose first line does not say who goes first
why: The player who goes first is written even when it is the chooser.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
