title: Bonesplitter is equipped for nothing beside Puresteel Paladin
why: The text is the card's, but the ability is the equip {0} that the Paladin grants. No cost was changed, so there is
  no cost line.
requirements: [pay-total]
rules: [602.2b, 601.2h]
expect: valid
replay:
- line: 35
  pools: {PlayerA: ''}
