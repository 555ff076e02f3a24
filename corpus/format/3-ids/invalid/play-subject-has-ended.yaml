title: The subject of a play line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [28]
check: 3
twin: format/18-types/valid/creature-land-played-with-pt
