title: The second of two add lines names the land
why: Each add line is judged, not just an ability's first.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [30]
twin: 0006/3-adding/valid/one-ability-two-add-lines
