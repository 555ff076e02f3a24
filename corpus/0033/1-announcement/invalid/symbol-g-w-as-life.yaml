title: '{G/W} is announced as life'
why: '{G/W} can be paid with {G} or {W}, and in no other way.'
requirements: [symbol-payment]
rules: [107.4e]
generated: true
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-g-w-as-g
