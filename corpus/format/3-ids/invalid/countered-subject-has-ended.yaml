title: The subject of a countered line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [35]
check: 3
twin: format/5-causes/valid/spell-countered-by-a-spell
also: [resolves-from-top]
