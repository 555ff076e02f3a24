# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{2/R} is announced as {W}'
why: '{2/R} can be paid only with {R} or {2}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-2-r-as-r
generated: true
