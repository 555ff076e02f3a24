title: A loyalty ability makes an emblem that the next keyframe lists
why: An emblem has a text in place of a name, on its new line and in a keyframe.
requirements: [statement-syntax, counter-names, turn-numbers]
expect: valid
