# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player loses life to something unknown
why: It is the twin of cases that break a life line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
