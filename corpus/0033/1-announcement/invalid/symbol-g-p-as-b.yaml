# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{G/P} is announced as {B}'
why: '{G/P} can be paid only with {G} or life.'
requirements: [symbol-payment]
rules: [107.4f]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-g-p-as-g
generated: true
