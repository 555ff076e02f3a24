title: A spell resolves from under its copy
why: The copy on top has the same name, but it is another object.
requirements: [resolves-from-top]
expect: invalid
lines: [37]
check: 8
twin: format/8-resolving/valid/copy-resolves-before-its-original
