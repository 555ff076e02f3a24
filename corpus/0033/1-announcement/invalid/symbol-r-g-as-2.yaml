# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{R/G} is announced as {2}'
why: '{R/G} can be paid only with {R} or {G}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-r-g-as-r
generated: true
