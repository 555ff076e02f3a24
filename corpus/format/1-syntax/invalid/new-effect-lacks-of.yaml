title: A new effect line lacks the word of
why: A new effect line needs the word of, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/1-syntax/valid/damage-is-prevented
