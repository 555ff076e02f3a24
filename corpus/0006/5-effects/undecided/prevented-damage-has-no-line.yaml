title: Ancient Tomb has no damage line under Glacial Chasm
why: The damage is prevented and so never dealt, but the format has a way to write prevented damage.
requirements: [mana-damage-recorded]
rules: [120.2b, '615.1']
expect: undecided
question: Must a mana ability's damage be written as prevented when all of it is, or may the line be left out?
