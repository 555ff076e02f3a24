title: An emblem has neither text nor question mark
why: An unknown emblem text is written as a question mark.
requirements: [statement-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/1-syntax/valid/loyalty-ability-makes-an-emblem
