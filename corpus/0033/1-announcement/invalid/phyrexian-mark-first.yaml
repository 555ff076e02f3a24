title: A Phyrexian symbol is announced as {P/B}
why: The P ends a Phyrexian symbol; the other order is not in the grammar.
requirements: [announcement-form]
rules: [601.2b]
expect: invalid
lines: [34]
check: 1
twin: 0033/1-announcement/valid/dismember-one-black-one-life
