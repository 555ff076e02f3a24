title: An equip is not paid and no other cost is chosen
why: With no cost line and no chosen cost, the total is the {1} in the ability's text, and paying nothing falls short
  of it. Forge Anew is still in hand, so nothing makes the equip free.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
cards: [Bonesplitter, Forge Anew, Grizzly Bears]
expect: invalid
lines: [31-33]
twin: 0006/4-spending/valid/alternative-activation-cost
