title: A letter stands for the space after the time
why: The character after the time has to be a space, not merely skipped.
requirements: [statement-syntax]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
