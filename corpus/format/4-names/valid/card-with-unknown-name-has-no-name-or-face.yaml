title: A card whose name is unknown is written with no name and no face
why: A question mark on the new line leaves the card without a name in keyframes and events.
requirements: [object-names, face-needs-name, identify-hidden-only]
expect: valid
