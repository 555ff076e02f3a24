title: A copy of Gut Shot shows a choice that the original never recorded
why: The copy has no line of its own and nothing to inherit.
requirements: [snapshot-shows-only-announced]
rules: [601.2b, '707.10']
expect: invalid
lines: [68]
check: 6
twin: 0033/5-always-written/valid/copy-of-an-unannounced-spell
