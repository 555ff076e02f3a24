title: '{B/R} is announced as {U}'
why: '{B/R} can be paid only with {B} or {R}.'
requirements: [symbol-payment]
rules: [107.4e]
generated: true
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-b-r-as-b
