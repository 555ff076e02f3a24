title: '{U/R} is announced as {W}'
why: '{U/R} can be paid only with {U} or {R}.'
requirements: [symbol-payment]
rules: [107.4e]
generated: true
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-u-r-as-u
