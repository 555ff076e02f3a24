title: A card keeps a copied name in the graveyard
why: A copied name ends when the object leaves the battlefield.
requirements: [object-names]
expect: invalid
lines: [31]
check: 4
twin: format/4-names/valid/copy-name-ends-off-the-battlefield
