title: The subject of a goad line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [33]
check: 3
twin: format/5-causes/valid/creature-goaded-by-a-spell
