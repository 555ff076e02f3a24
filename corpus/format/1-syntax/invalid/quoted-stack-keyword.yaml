title: A stack keyword is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/14-priority/valid/priority-after-gap-shows-unrecorded-spell
