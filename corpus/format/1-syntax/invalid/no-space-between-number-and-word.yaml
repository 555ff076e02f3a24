# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player entry has no space between 20 and poison
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [18]
check: 1
twin: format/1-syntax/valid/minimal-pregame
generated: true
