# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: Fog is paid for with mana of unknown origin
why: It is the twin of cases that break a pay line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
