title: An event follows a concession and an extension
why: The game stays ended past an extension.
requirements: [nothing-after-ending]
expect: invalid
lines: [27]
check: 16
twin: format/16-endings/valid/extensions-follow-the-ending
