title: The subject of an end-goad line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [30]
check: 3
twin: format/5-causes/valid/goad-ends-and-a-land-untaps
