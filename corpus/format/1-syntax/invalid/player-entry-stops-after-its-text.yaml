# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player entry with counters stops after "energy", without a number
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [22]
check: 1
twin: format/1-syntax/valid/minimal-keyframe-with-clocks
generated: true
