title: A tag line ends with a space
why: Nothing follows the closing bracket, not even a space.
requirements: [tag-syntax]
invisible: [trailing-space]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/one-further-tag
