# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A creature is untapped by something unknown
why: It is the twin of cases that break an untap line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
