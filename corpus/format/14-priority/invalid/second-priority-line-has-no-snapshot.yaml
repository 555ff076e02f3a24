title: The second priority line has no snapshot
why: An unchanged stack is still repeated under every priority line.
requirements: [priority-shows-stack]
expect: invalid
lines: [34]
check: 14
twin: format/14-priority/valid/priority-shows-stack-with-one-spell
