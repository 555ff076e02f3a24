title: Plate Armor's equip costs one less beside another Equipment, with no cost line
why: The text itself says that the ability costs less, so what stands after Equip is not its cost.
requirements: [pay-total]
rules: [602.2b, 601.2f]
expect: undecided
question: Must a discount that an ability's own text gives have a cost line?
