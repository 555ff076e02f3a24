# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A pay line has cost:#1x for a cause
why: The whole token must have the form of a cause.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: [1, 5]
twin: format/1-syntax/valid/minimal-payment
generated: true
