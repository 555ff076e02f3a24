# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A creature land's play line stops after the word pt, without a pt
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-play-of-creature
generated: true
