title: '{B/G} is announced as {W}'
why: '{B/G} can be paid only with {B} or {G}.'
requirements: [symbol-payment]
rules: [107.4e]
generated: true
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-b-g-as-b
