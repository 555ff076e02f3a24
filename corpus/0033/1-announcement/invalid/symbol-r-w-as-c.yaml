# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{R/W} is announced as {C}'
why: '{R/W} can be paid only with {R} or {W}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-r-w-as-r
generated: true
