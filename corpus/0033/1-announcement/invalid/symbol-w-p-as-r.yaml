# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{W/P} is announced as {R}'
why: '{W/P} can be paid only with {W} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-w-p-as-w
generated: true
