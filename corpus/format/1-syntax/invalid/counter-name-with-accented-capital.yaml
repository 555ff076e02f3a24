title: A counter's name starts with an accented capital
why: An uppercase letter outside ASCII is still an uppercase letter.
requirements: [counter-names]
expect: invalid
lines: [31]
check: 1
twin: format/1-syntax/valid/counter-name-outside-ascii
