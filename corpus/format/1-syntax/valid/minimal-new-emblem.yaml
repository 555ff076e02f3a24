# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player gets an emblem of unknown text
why: It is the twin of cases that break a new emblem line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
