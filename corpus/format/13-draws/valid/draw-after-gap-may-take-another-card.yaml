title: A draw after a gap may take another card
why: The library may have changed in the lines that are missing.
requirements: [draws-take-top-card]
expect: valid
