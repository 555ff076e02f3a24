title: A new copy line lacks the word in
why: A new copy line needs the word in, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [35]
check: 1
twin: format/1-syntax/valid/copy-of-a-spell
