title: Drivnod's ability announces {B} and pays only its life and exile
why: The exile is named in the cost and the life is announced, so neither stands in for the {B}.
requirements: [announced-ability-cost-paid]
rules: [601.2f, 601.2h]
cards: ['Drivnod, Carnage Dominus', Grizzly Bears, Gurmag Angler, Swamp, Vault Skirge]
expect: invalid
lines: [35-45]
twin: 0033/2-cost-values/valid/drivnod-pays-mana-and-life
