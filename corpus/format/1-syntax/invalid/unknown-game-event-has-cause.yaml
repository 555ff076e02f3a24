title: An unknown game event has a cause
why: The game events are incomplete, game-draw, day and night.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/5-causes/valid/day-turns-to-night
