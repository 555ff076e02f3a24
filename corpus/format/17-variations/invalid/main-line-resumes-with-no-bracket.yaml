title: The main line resumes with no closing bracket
why: A line at the opening bracket's level ends the variation unclosed.
requirements: [variations-close]
expect: invalid
lines: [31]
check: 17
twin: format/17-variations/valid/variation-among-events
