title: A keyframe has negative life, and a creature has negative power
why: Life in a keyframe and each half of a power and toughness are signed.
requirements: [statement-syntax]
expect: valid
