# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{G/U/P} is announced as {C}'
why: '{G/U/P} can be paid only with {G} or {U} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-g-u-p-as-g
generated: true
