title: The subject of a fizzle line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [40]
check: 3
twin: format/5-causes/valid/fizzle-caused-by-an-object
also: [resolves-from-top]
