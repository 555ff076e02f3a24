title: A new copy line has one name where it needs two
why: A single string is the copy's own name, which leaves the original without its name.
requirements: [object-names]
expect: invalid
lines: [33]
check: 4
twin: format/5-causes/valid/cast-caused-by-an-ability
