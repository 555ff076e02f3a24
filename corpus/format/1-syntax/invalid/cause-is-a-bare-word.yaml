title: A rule cause has no prefix
why: A rule is written after rule and a colon.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: [1, 5]
twin: format/1-syntax/valid/rolls-and-mulligans
