title: An effect entry has no space between a string and a question mark
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
