# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{W/B/P} is announced as {R}'
why: '{W/B/P} can be paid only with {W} or {B} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-w-b-p-as-w
generated: true
