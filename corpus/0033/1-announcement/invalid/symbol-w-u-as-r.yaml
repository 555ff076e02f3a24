# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{W/U} is announced as {R}'
why: '{W/U} can be paid only with {W} or {U}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-w-u-as-w
generated: true
