title: The subject of a choose line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [30]
check: 3
twin: format/6-snapshots/valid/choice-made-by-opponent-joins-list
