title: A draw takes a hidden card known to be on top
why: A position given on a new line counts, with or without a name.
requirements: [draws-take-top-card]
expect: valid
