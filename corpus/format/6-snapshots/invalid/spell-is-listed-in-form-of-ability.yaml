title: A spell is listed in the form of an ability
why: The entry has the right ID and controller, but gives a kind and a source, which a spell does not have.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [31]
check: 6
twin: format/14-priority/valid/priority-shows-stack-with-one-spell
