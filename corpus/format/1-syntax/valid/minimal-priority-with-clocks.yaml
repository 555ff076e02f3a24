# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A priority line gives both clocks
why: It is the twin of cases that break a priority line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
