title: Omitted priority does not excuse a snapshot
why: A priority line that is written is checked, whatever Omits says.
requirements: [priority-shows-stack]
expect: invalid
lines: [34]
check: 14
twin: format/14-priority/valid/priority-shows-stack-though-omits-names-it
