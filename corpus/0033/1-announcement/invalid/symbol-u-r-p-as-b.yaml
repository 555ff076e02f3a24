title: '{U/R/P} is announced as {B}'
why: '{U/R/P} can be paid with {U} or {R} or life, and in no other way.'
requirements: [symbol-payment]
rules: [107.4f]
generated: true
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-u-r-p-as-u
