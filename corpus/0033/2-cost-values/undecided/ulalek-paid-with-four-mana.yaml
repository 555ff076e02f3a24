title: Ulalek is paid with four mana beside Herald's Horn
why: Herald's Horn takes off only generic mana, and Ulalek's cost has none; but only the Horn's wording shows that.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
report: https://github.com/Card-Forge/forge/issues/10551
expect: undecided
question: Must a validator read how far a card's discount goes, or may it give way to any card that changes costs?
