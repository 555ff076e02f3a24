title: An announcement names a symbol and no payment
why: Without the payment the line records no choice.
requirements: [announcement-form]
rules: [601.2b]
expect: invalid
lines: [35]
check: 1
twin: 0033/1-announcement/valid/dismember-one-black-one-life
