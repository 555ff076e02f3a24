title: A cast has the word face and no name
why: A face is named.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/adventure-is-cast-by-its-face
