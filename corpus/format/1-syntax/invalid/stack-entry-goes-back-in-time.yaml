title: A stack entry is earlier than its stack line
why: A child is compared with its parent.
requirements: [time-order]
expect: invalid
lines: [35]
check: 1
twin: format/1-syntax/valid/spell-with-priority-and-snapshot
