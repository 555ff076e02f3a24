title: A spell resolves while the one above has resolved but not moved
why: A resolve line moves nothing, so the upper spell is on top until its move line.
requirements: [resolves-from-top]
expect: invalid
lines: [33]
check: 8
twin: format/8-resolving/valid/two-spells-resolve-last-in-first-out
