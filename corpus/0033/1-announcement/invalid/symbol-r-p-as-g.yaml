# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{R/P} is announced as {G}'
why: '{R/P} can be paid only with {R} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-r-p-as-r
generated: true
