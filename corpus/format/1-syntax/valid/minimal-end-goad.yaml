# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A creature is goaded, and the goad ends
why: It is the twin of cases that break an end-goad line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
