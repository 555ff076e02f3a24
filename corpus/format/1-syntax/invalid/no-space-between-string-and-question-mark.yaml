# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An effect entry has no space between "Mishra's Bauble" and ?
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-keyframe-with-effect
generated: true
