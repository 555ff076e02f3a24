title: Time goes from 0:05.25 to 0:05.126
why: Decimals are a fraction, not a whole number.
requirements: [time-order]
expect: invalid
lines: [21]
check: 1
twin: format/1-syntax/valid/times-with-fractions
