# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{C/G} is announced as {U}'
why: '{C/G} can be paid only with {G} or {C}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-c-g-as-g
generated: true
