title: A move has an unknown word after as
why: The words are draw, discard, sacrifice, destroy and mill.
requirements: [statement-syntax]
expect: invalid
lines: [63]
check: 1
twin: format/1-syntax/valid/turn-with-all-twelve-steps
