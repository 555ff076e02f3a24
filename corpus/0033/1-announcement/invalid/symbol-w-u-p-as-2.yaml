# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{W/U/P} is announced as {2}'
why: '{W/U/P} can be paid only with {W} or {U} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-w-u-p-as-w
generated: true
