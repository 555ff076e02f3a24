# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A creature's keyframe entry starts with the word card
why: Its subject comes first.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-keyframe-with-equipment
generated: true
