title: A new effect line has no space between a question mark and a word
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [21]
check: 1
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
