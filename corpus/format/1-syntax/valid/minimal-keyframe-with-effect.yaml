# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A keyframe lists an effect and its source
why: It is the twin of cases that break an effect entry, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
