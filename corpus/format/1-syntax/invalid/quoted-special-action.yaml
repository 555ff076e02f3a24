title: A special action is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/5-causes/valid/special-action-has-no-cause
