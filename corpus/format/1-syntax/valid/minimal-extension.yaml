# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: The pregame holds an extension
why: It is the twin of cases that break an extension, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
