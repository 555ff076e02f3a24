# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A play line lacks the word from
why: It is required, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-play
generated: true
