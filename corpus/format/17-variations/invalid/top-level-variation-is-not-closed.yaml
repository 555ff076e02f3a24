title: A variation at the top level runs into the result line
why: The result line has no indent either, but it does not close a variation.
requirements: [variations-close]
expect: invalid
lines: [26]
check: 17
twin: format/17-variations/valid/top-level-variation-ends-the-body
