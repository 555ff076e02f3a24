# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A keyframe says only that it is night
why: It is the twin of cases that break a night entry, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
