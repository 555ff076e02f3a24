title: The mana taken by a trigger is credited to Pygmy Hippo itself
why: Mana is lost only to the empty-pool rule or to a resolving spell or ability. The trigger is resolving, but the line
  names its source, a permanent.
requirements: [lose-cause]
rules: ['106.4']
expect: invalid
lines: [49]
twin: 0006/6-losing/valid/resolving-trigger-empties-a-pool
