title: A counter has a lowercase French name
why: A counter's name is not limited to ASCII, and an accented lowercase letter is no capital.
requirements: [counter-names]
expect: valid
