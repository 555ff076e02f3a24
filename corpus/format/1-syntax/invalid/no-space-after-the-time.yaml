title: No space follows the time
why: One space separates the time from the indent and statement.
requirements: [statement-syntax]
expect: invalid
lines: [14]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
