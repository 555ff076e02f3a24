# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A hidden card is identified with its printing and source id
why: It is the twin of cases that break an identify line with a printing, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
