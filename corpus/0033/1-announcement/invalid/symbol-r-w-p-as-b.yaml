# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{R/W/P} is announced as {B}'
why: '{R/W/P} can be paid only with {R} or {W} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-r-w-p-as-r
generated: true
