title: An optional keyword is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/12-tapping/valid/played-tapped-then-untaps
