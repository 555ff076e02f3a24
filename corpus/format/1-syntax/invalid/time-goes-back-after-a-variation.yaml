title: The line after a variation is earlier than the line before it
why: A variation does not reset the time.
requirements: [time-order]
expect: invalid
lines: [23]
check: 1
twin: format/1-syntax/valid/time-goes-on-after-a-variation
