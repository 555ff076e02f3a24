title: Jungle Shrine adds two of its three colours
why: A list with "or" allows only one of its parts.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Jungle Shrine]
expect: invalid
lines: [27-30]
twin: 0006/3-adding/valid/dual-land-adds-its-second-colour
