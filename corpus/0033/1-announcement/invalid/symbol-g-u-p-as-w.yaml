title: '{G/U/P} is announced as {W}'
why: '{G/U/P} can be paid only with {G} or {U} or life.'
requirements: [symbol-payment]
rules: [107.4f]
generated: true
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-g-u-p-as-g
