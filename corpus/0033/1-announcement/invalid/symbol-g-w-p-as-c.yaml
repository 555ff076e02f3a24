# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{G/W/P} is announced as {C}'
why: '{G/W/P} can be paid only with {G} or {W} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-g-w-p-as-g
generated: true
