title: The subject of a tap line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [29]
check: 3
twin: format/4-names/valid/named-copy-of-a-nameless-object
