title: The subject of a countered line was never introduced
why: Each statement has to look its subject up, and to cope when there is none.
requirements: [ids-are-live]
expect: invalid
lines: [34]
check: 3
twin: format/5-causes/valid/spell-countered-by-a-spell
also: [resolves-from-top]
