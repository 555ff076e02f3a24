title: An object entry has two spaces between a word and a pt
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/10-old-values/valid/old-pt-unknown
