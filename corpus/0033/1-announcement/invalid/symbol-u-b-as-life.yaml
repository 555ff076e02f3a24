# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{U/B} is announced as life'
why: '{U/B} can be paid only with {U} or {B}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-u-b-as-u
generated: true
