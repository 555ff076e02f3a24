title: A Powerstone token's mana is added with no restriction
why: The wording that was only quoted when the token was made is now the text of the ability that adds the mana.
requirements: [restriction-recorded]
rules: ['106.6']
expect: invalid
lines: [49, 51]
twin: 0006/7-restrictions/valid/powerstone-marks-its-own-mana
