title: A snapshot shows the payment from a variation
why: A choice in a variation does not replace the one that was made.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [37]
check: 6
twin: 0033/4-snapshots/valid/variations-choice-not-shown
