title: A stack entry has no name after face
why: A stack entry spells out the face that was cast.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/adventure-is-cast-by-its-face
