# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{U/R/P} is announced as {C}'
why: '{U/R/P} can be paid only with {U} or {R} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-u-r-p-as-u
generated: true
