title: A new effect line lacks the word controller
why: A new effect line needs the word controller, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/1-syntax/valid/damage-is-prevented
