# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A new token line lacks the word owner
why: It is required, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-new-token
generated: true
