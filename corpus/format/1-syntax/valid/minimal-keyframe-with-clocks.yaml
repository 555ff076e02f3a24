# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A keyframe gives clocks, and a player's counters
why: It is the twin of cases that break a player entry with counters or a player entry with a clock or a round-clock entry,
  and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
