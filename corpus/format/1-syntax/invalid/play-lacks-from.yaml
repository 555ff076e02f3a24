title: A play line lacks the word from
why: A play line needs the word from, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/1-syntax/valid/lands-played-with-each-option
