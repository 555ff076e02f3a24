title: The subject of an untap line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [27]
check: 3
twin: format/12-tapping/valid/created-tapped-then-untaps
