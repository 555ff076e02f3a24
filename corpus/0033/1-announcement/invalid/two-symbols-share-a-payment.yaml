title: An announcement names two symbols before its payment
why: The place of the symbol holds a single symbol, not a run of them.
requirements: [announcement-form]
rules: [601.2b]
expect: invalid
lines: [35]
check: 1
twin: 0033/1-announcement/valid/dismember-one-black-one-life
