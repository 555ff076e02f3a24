title: Omits library does not excuse a short library
why: The library family waives the check of draws, not this one.
requirements: [library-depth]
expect: invalid
lines: [33]
check: 19
twin: format/19-library-depth/valid/library-is-deep-enough-under-omits-library
