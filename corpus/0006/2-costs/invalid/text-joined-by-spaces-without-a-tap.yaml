title: Vivid Grove's text, joined by spaces, stands over mana with no tap
why: With no line breaks the first cost follows a sentence, and is a cost all the same.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Vivid Grove]
expect: invalid
lines: [27-29]
twin: 0006/2-costs/valid/whole-text-and-a-tap
