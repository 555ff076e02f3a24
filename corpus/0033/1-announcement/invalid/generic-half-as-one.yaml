title: A {2/W} symbol is announced as {1}
why: The only number that can be a payment is {2}.
requirements: [announcement-form]
rules: [601.2b]
expect: invalid
lines: [34]
check: 1
twin: 0033/1-announcement/valid/procession-one-generic-two-white
