title: A copy has a source ID
why: A new copy line ends with its entering details.
requirements: [statement-syntax]
expect: invalid
lines: [35]
check: 1
twin: format/1-syntax/valid/copy-of-a-spell
