# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A permanent's types become known
why: It is the twin of cases that break a change from unknown types, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
