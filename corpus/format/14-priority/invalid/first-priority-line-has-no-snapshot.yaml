title: The first priority line has no snapshot
why: A later priority line's snapshot does not serve for this one.
requirements: [priority-shows-stack]
expect: invalid
lines: [30]
check: 14
twin: format/14-priority/valid/priority-shows-stack-with-one-spell
