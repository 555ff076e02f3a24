title: An announcement gives the amount of life
why: The payment is the bare word life. The amount belongs on the life line.
requirements: [announcement-form]
rules: [601.2b]
expect: invalid
lines: [35]
check: 1
twin: 0033/1-announcement/valid/dismember-one-black-one-life
