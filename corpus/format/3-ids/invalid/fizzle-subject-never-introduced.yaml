title: The subject of a fizzle line was never introduced
why: Each statement has to look its subject up, and to cope when there is none.
requirements: [ids-are-live]
expect: invalid
lines: [39]
check: 3
twin: format/5-causes/valid/fizzle-caused-by-an-object
also: [resolves-from-top]
