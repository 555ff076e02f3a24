title: Only the outer of two variations is closed
why: One of the two variations is unclosed, whether the closing bracket is matched by its level or to the nearest opening one.
requirements: [variations-close]
expect: invalid
lines: [31, 34, 36]
check: [17, 1]
twin: format/17-variations/valid/nested-variations
