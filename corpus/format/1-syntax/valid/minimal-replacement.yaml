# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: Rest in Peace exiles a spell that has resolved
why: It is the twin of cases that break a line with a replacement, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
