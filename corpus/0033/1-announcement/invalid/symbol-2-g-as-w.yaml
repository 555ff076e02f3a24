# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{2/G} is announced as {W}'
why: '{2/G} can be paid only with {G} or {2}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-2-g-as-g
generated: true
