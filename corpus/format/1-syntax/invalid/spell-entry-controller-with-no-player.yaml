title: A stack entry has no player after controller
why: A stack entry names its controller before its choices and targets.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/adventure-is-cast-by-its-face
