title: A cast line lacks the word from
why: A cast line needs the word from, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/1-syntax/valid/spell-with-priority-and-snapshot
