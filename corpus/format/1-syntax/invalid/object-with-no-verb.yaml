title: An event holds only an object
why: A verb follows the subject.
requirements: [statement-syntax]
expect: invalid
lines: [38]
check: 1
twin: format/1-syntax/valid/spell-with-priority-and-snapshot
