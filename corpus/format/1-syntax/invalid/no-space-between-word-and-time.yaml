# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A round-clock entry has no space between round-clock and 31:05
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [24]
check: 1
twin: format/1-syntax/valid/minimal-keyframe-with-clocks
generated: true
