title: Priority with clocks has no snapshot
why: The form with clocks needs a snapshot too.
requirements: [priority-shows-stack]
expect: invalid
lines: [30]
check: 14
twin: format/14-priority/valid/priority-with-clocks-shows-stack
