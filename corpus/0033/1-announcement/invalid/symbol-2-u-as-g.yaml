# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{2/U} is announced as {G}'
why: '{2/U} can be paid only with {U} or {2}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-2-u-as-u
generated: true
