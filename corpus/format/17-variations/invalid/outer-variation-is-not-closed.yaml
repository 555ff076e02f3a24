title: Only the inner of two variations is closed
why: A closing bracket closes only the variation at its own level.
requirements: [variations-close]
expect: invalid
lines: [31]
check: 17
twin: format/17-variations/valid/nested-variations
