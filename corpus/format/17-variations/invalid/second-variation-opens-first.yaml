title: A second variation opens at the level of an open one
why: The one closing bracket closes only the second.
requirements: [variations-close]
expect: invalid
lines: [31]
check: 17
twin: format/17-variations/valid/two-variations-in-a-row
