title: '{W/U/P} is announced as {R}'
why: '{W/U/P} can be paid only with {W} or {U} or life.'
requirements: [symbol-payment]
rules: [107.4f]
generated: true
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-w-u-p-as-w
