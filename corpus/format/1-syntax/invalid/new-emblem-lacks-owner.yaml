title: A new emblem line lacks the word owner
why: A new emblem line needs the word owner, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/1-syntax/valid/loyalty-ability-makes-an-emblem
