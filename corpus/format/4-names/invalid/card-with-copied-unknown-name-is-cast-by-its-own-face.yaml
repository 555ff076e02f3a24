title: A card that copied an unknown name is cast by its own face
why: A move from hand to exile does not bring its own name back, and the name ? has no face.
requirements: [face-needs-name]
expect: invalid
lines: [32]
check: 4
twin: format/4-names/valid/copied-unknown-name-lasts-from-hand-to-exile
