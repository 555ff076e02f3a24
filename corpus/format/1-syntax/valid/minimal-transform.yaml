# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: Delver of Secrets is transformed by something unknown
why: It is the twin of cases that break a transform line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
