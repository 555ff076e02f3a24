title: A spell last seen in the graveyard is cast from hand after an incomplete line
why: The card may have returned to hand in the gap, which lasts beyond a step line.
requirements: [moves-from-current-zone]
expect: valid
