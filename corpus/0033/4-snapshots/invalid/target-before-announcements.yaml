title: A snapshot lists the target before the announcements
why: Choices and targets form one list, in the order of their lines.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [46]
check: 6
twin: 0033/4-snapshots/valid/dismember-life-then-black
