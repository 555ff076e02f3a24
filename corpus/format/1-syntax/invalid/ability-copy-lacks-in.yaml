title: The line that copies an ability lacks the word in
why: The line that copies an ability needs the word in, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [37]
check: 1
twin: format/1-syntax/valid/copy-of-an-ability
