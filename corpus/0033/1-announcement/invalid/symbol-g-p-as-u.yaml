title: '{G/P} is announced as {U}'
why: '{G/P} can be paid only with {G} or life.'
requirements: [symbol-payment]
rules: [107.4f]
generated: true
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-g-p-as-g
