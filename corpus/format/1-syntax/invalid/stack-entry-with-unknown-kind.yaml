title: A stack entry has an unknown ability kind
why: A snapshot uses the same four kinds as a new ability line.
requirements: [statement-syntax]
expect: invalid
lines: [41]
check: 1
twin: format/1-syntax/valid/copy-of-an-ability
