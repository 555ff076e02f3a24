# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{U/P} is announced as {C}'
why: '{U/P} can be paid only with {U} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-u-p-as-u
generated: true
