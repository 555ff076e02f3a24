title: '{U/P} is announced as {C}'
why: '{U/P} can be paid only with {U} or life.'
requirements: [symbol-payment]
rules: [107.4f]
generated: true
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-u-p-as-u
