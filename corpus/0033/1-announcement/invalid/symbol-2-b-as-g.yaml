# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{2/B} is announced as {G}'
why: '{2/B} can be paid only with {B} or {2}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-2-b-as-b
generated: true
