title: Only the outer of two variations is closed
why: The outer closing bracket leaves the inner variation unclosed.
requirements: [variations-close]
expect: invalid
lines: [34, 36]
check: [17, 1]
twin: format/17-variations/valid/nested-variations
