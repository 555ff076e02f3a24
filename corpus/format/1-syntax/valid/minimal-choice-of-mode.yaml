# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An opponent chooses a spell's mode
why: It is the twin of cases that break an object's choose line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
