title: An announcement gives the payment before the symbol
why: The symbol comes first and its payment second.
requirements: [announcement-form]
rules: [601.2b]
expect: invalid
lines: [35]
check: 1
twin: 0033/1-announcement/valid/dismember-one-black-one-life
