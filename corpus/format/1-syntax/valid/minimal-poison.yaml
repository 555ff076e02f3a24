# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player gets a poison counter from something unknown
why: It is the twin of cases that break a poison line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
