title: A become-copy line stops after the word become-copy
why: The line needs an object next.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/4-names/valid/copy-name-ends-off-the-battlefield
