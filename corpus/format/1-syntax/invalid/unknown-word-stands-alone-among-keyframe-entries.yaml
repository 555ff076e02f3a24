title: An unknown word stands alone among keyframe entries
why: The entries that are one word are day and night.
requirements: [statement-syntax]
expect: invalid
lines: [24]
check: 1
twin: format/5-causes/valid/night-turns-to-day
