# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{C/U} is announced as life'
why: '{C/U} can be paid only with {U} or {C}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-c-u-as-u
generated: true
