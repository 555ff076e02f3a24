# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{R/G/P} is announced as {C}'
why: '{R/G/P} can be paid only with {R} or {G} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-r-g-p-as-r
generated: true
