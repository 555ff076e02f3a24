title: The subject of a types line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [31]
check: 3
twin: format/10-old-values/valid/current-types-unknown
