# Generated. To change this case, edit tools/mtgr_dev/symbol_cases.py
title: '{G/U} is announced as {R}'
why: '{G/U} can be paid only with {G} or {U}.'
requirements: [symbol-payment]
rules: [107.4e]
expect: invalid
lines: [58, 62]
twin: 0033/1-announcement/valid/symbol-g-u-as-g
generated: true
