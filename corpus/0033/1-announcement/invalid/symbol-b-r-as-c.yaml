title: '{B/R} is announced as {C}'
why: '{B/R} can be paid with {B} or {R}, and in no other way.'
requirements: [symbol-payment]
rules: [107.4e]
generated: true
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-b-r-as-b
