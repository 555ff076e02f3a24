title: A hidden card is identified with a question mark
why: The source has a number for the card and no name, so the card is still written by its ID alone.
requirements: [identify-hidden-only, object-names, face-needs-name]
expect: valid
