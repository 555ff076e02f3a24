title: A variation among steps has no closing bracket
why: Variations are closed at every level, not only among events.
requirements: [variations-close]
expect: invalid
lines: [27]
check: 17
twin: format/17-variations/valid/variation-of-steps
