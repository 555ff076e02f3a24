title: The subject of a resolve line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [30]
check: 3
twin: format/18-types/valid/creature-resolves-with-types-and-pt
also: [resolves-from-top]
