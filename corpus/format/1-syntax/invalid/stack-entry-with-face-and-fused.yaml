title: A stack entry has a face and is fused
why: The two exclude each other in a snapshot too.
requirements: [statement-syntax]
expect: invalid
lines: [37]
check: 1
twin: format/1-syntax/valid/fused-split-card
