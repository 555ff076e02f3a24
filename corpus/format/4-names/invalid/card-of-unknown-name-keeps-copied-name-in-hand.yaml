title: A card of unknown name keeps a copied name in hand
why: Having no name of its own is no reason to keep the copied one.
requirements: [object-names]
expect: invalid
lines: [47]
check: 4
twin: format/4-names/valid/card-of-unknown-name-loses-copied-name-off-battlefield
