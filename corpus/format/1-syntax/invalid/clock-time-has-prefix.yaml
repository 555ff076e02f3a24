# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A round-clock entry has -31:05 for a time
why: The whole token must have the form of a time.
requirements: [statement-syntax]
expect: invalid
lines: [24]
check: 1
twin: format/1-syntax/valid/minimal-keyframe-with-clocks
generated: true
