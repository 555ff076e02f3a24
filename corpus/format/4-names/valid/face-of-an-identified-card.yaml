title: A hidden card is played with a face once it is identified
why: What counts is the card's current name, not that it began without one.
requirements: [face-needs-name, identify-hidden-only]
expect: valid
