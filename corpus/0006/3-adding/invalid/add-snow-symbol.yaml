title: A snow land adds the snow symbol
why: The snow symbol belongs in costs and is not a type of mana.
requirements: [add-event-form]
rules: ['106.1', '107.4', 107.4h]
expect: invalid
lines: [29]
check: 1
twin: 0006/3-adding/valid/snow-land-adds-green
