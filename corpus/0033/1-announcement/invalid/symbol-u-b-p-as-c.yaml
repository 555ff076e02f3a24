# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{U/B/P} is announced as {C}'
why: '{U/B/P} can be paid only with {U} or {B} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-u-b-p-as-u
generated: true
