title: Dismember is cast for {1} and 4 life despite Trinisphere
why: The payment matches the announcements. Only Trinisphere's text shows that a cost line and two mana are missing.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
report: https://github.com/Card-Forge/forge/issues/7152
expect: undecided
question: Dismember is announced with life twice and paid with one mana and 4 life while an untapped Trinisphere is on
  the battlefield. No cost line is written. Should a validator reject a record that is consistent but ignores a permanent's
  effect on a cost?
