title: A life total has a plus sign
why: The only sign is a minus.
requirements: [statement-syntax]
expect: invalid
lines: [35]
check: 1
twin: format/1-syntax/valid/adventure-is-cast-by-its-face
