# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An Equipment is attached and then unattached
why: It is the twin of cases that break an unattach line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
