title: A variation is indented under a play line
why: 'A line that has no children cannot hold a variation either: the brackets stand beside it.'
requirements: [nesting]
expect: invalid
lines: [31]
check: 1
twin: format/17-variations/valid/variation-among-events
