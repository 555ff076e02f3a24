title: Cards with known names are played, cast and listed with a face
why: A face may be written wherever the syntax has one, once the card has a name.
requirements: [face-needs-name, object-names]
expect: valid
