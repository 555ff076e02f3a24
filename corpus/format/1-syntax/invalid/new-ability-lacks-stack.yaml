title: A new ability line lacks the word stack
why: A new ability line needs the word stack, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [45]
check: 1
twin: format/1-syntax/valid/effect-sets-up-a-delayed-trigger
