# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{2/W} is announced as {B}'
why: '{2/W} can be paid only with {W} or {2}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-2-w-as-w
generated: true
