# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An effect's delayed trigger goes on the stack
why: It is the twin of cases that break a new effect line or a delayed trigger's new line or a cease line, and has little
  else.
requirements: [statement-syntax]
expect: valid
generated: true
