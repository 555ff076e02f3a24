title: The subject of a pt line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [28]
check: 3
twin: format/10-old-values/valid/old-pt-unknown
