title: An ability's stack entry lacks the word of
why: An ability's stack entry needs the word of, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [41]
check: 1
twin: format/1-syntax/valid/copy-of-an-ability
