title: The opponent's snapshot drops an announcement that the last one showed
why: Each snapshot repeats the choices for as long as the object is on the stack.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [47]
check: 6
twin: 0033/4-snapshots/valid/two-activations-paid-differently
