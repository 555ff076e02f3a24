# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{W/B} is announced as {U}'
why: '{W/B} can be paid only with {W} or {B}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-w-b-as-w
generated: true
