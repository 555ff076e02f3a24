title: A third player gains control of a permanent
why: A control line names one of the two players.
requirements: [known-players]
expect: invalid
lines: [34]
check: 1
twin: format/1-syntax/valid/control-changes
