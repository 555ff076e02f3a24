title: The subject of a become-copy line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [30]
check: 3
twin: format/4-names/valid/copy-name-ends-off-the-battlefield
