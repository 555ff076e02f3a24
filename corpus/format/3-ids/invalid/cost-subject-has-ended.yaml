title: The subject of a cost line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [34]
check: 3
twin: format/10-old-values/valid/each-spell-has-its-own-chain
