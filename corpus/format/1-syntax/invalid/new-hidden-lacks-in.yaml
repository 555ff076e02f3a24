title: A new hidden line lacks the word in
why: A new hidden line needs the word in, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [22]
check: 1
twin: format/1-syntax/valid/rolls-and-mulligans
