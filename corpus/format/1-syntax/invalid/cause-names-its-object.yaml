title: A cause has a name after its ID
why: A cause is a bare ID.
requirements: [statement-syntax]
expect: invalid
lines: [39]
check: [1, 5]
twin: format/1-syntax/valid/spell-with-priority-and-snapshot
