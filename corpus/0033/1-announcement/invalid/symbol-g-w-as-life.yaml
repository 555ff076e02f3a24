# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{G/W} is announced as life'
why: '{G/W} can be paid only with {G} or {W}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-g-w-as-g
generated: true
