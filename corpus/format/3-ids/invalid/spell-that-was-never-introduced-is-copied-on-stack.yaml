title: A spell that was never introduced is copied on the stack
why: The copy would start with the original's choices, and there is no original.
requirements: [ids-are-live]
expect: invalid
lines: [35]
check: 3
twin: format/1-syntax/valid/copy-of-a-spell
