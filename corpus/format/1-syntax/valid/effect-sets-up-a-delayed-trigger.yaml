title: An effect lasts over a keyframe and then triggers
why: An effect has a keyframe entry of its own, and the ability that it makes names it after from.
requirements: [statement-syntax, known-players]
expect: valid
