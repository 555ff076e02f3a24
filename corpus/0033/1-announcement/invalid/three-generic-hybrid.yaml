title: An announcement names the symbol {3/W}
why: The generic half of a hybrid symbol is always 2.
requirements: [announcement-form]
rules: [601.2b]
expect: invalid
lines: [34]
check: 1
twin: 0033/1-announcement/valid/procession-one-generic-two-white
