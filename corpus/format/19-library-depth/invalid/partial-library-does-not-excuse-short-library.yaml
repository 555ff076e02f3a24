title: Partial library does not excuse a short library
why: The library family waives the check of draws, not this one.
requirements: [library-depth]
expect: invalid
lines: [34]
check: 19
twin: format/19-library-depth/valid/library-is-deep-enough-under-partial-library
