title: An untapped land is untapped after the keyframe that ends a gap
why: Tapping is checked again from the keyframe on, and it shows the land untapped.
requirements: [tap-state]
expect: invalid
lines: [34]
check: 12
twin: format/12-tapping/valid/keyframe-after-a-gap-gives-the-tapped-state
