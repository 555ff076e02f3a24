# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player entry lacks the word library
why: It is required, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [18]
check: 1
twin: format/1-syntax/valid/minimal-pregame
generated: true
