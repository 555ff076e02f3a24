title: A restriction is repeated on the lose-mana line
why: Only the add line takes a restriction, even when the mana that is lost had one.
requirements: [restriction-form]
rules: ['106.6']
expect: invalid
lines: [37]
check: 1
twin: 0006/7-restrictions/valid/leftover-restricted-mana-is-lost-plainly
