title: A cause names an ID that no line introduces
why: 'Only #1 exists, so #2 cannot cause the loss of life.'
requirements: [cause-exists]
expect: invalid
lines: [37]
check: 5
twin: format/5-causes/valid/spell-from-cast-to-graveyard
