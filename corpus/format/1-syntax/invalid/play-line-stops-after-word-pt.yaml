title: A play line stops after the word pt
why: The line needs a pt next.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/18-types/valid/creature-land-played-with-pt
