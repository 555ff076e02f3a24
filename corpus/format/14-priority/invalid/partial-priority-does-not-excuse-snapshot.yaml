title: Partial priority does not excuse a snapshot
why: No family waives this check, not even priority.
requirements: [priority-shows-stack]
expect: invalid
lines: [34]
check: 14
twin: format/14-priority/valid/priority-shows-stack-in-partial-record
