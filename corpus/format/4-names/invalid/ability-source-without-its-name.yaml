title: A named card is an ability's source by its ID alone
why: With a question mark for the text the line parses, but the source's name is missing.
requirements: [object-names]
expect: invalid
lines: [28]
check: 4
twin: format/10-old-values/valid/land-becomes-a-creature
