title: Partial lists all six families
why: Partial takes the same families as Omits.
requirements: [waiver-tags]
expect: valid
