title: A transformed card copies a face-down creature and keeps its face
why: A hidden card has no name, which is not the same as the name ?, so the face may still be written.
requirements: [face-needs-name, keyframe-matches-state]
expect: valid
