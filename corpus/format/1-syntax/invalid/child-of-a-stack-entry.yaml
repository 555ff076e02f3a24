title: A stack entry stands under another
why: Stack entries have no children.
requirements: [nesting]
expect: invalid
lines: [42]
check: 1
twin: format/1-syntax/valid/copy-of-an-ability
