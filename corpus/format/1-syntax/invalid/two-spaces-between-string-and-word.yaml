title: A mulligan line has two spaces between a string and a word
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/16-endings/valid/concession-in-the-pregame
