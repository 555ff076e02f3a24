# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A cost line has +{1}{G} for a cost
why: The whole token must have the form of a cost.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/minimal-cost
generated: true
