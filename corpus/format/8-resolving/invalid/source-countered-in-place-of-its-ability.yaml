title: A permanent is countered in place of its ability
why: The ability is on the stack and its source is not.
requirements: [resolves-from-top]
expect: invalid
lines: [34]
check: 8
twin: format/8-resolving/valid/ability-on-the-stack-is-countered
