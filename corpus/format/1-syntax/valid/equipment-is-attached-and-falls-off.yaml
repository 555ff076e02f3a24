title: An Equipment is attached, listed in a keyframe and left behind
why: The attach line names an object in full, while the keyframe gives its bare ID.
requirements: [statement-syntax]
expect: valid
