title: A cast has a face and is fused
why: The two exclude each other.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/fused-split-card
