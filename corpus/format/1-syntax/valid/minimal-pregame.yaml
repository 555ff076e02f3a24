# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: The record stops after the first keyframe
why: It is the twin of cases that break a pregame line or a keyframe line or a player entry or an incomplete line, and
  has little else.
requirements: [statement-syntax]
expect: valid
generated: true
