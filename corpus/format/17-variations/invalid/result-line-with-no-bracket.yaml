title: The result line comes with no closing bracket
why: A variation is closed before the body ends.
requirements: [variations-close]
expect: invalid
lines: [21]
check: 17
twin: format/17-variations/valid/variation-before-the-result-line
