# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{B/G/P} is announced as {2}'
why: '{B/G/P} can be paid only with {B} or {G} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-b-g-p-as-b
generated: true
