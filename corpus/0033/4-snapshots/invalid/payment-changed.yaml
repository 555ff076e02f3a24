title: A snapshot shows {B} where life was announced
why: The payment is part of the choice.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [46]
check: 6
twin: 0033/4-snapshots/valid/dismember-life-then-black
