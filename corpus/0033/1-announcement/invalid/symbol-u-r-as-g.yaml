# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{U/R} is announced as {G}'
why: '{U/R} can be paid only with {U} or {R}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-u-r-as-u
generated: true
