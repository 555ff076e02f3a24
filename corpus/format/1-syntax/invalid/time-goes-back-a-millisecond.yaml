title: Time goes from 0:05.500 to 0:05.499
why: All three decimals count.
requirements: [time-order]
expect: invalid
lines: [22]
check: 1
twin: format/1-syntax/valid/times-with-fractions
