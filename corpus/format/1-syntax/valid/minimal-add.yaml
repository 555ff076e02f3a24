# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: Mana of unknown origin is added and lost
why: It is the twin of cases that break an add line or a lose-mana line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
