# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{B/P} is announced as {W}'
why: '{B/P} can be paid only with {B} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-b-p-as-b
generated: true
