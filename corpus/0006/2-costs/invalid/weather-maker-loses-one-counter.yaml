title: Weather Maker loses one counter of the two that it costs
why: The text gives the number in a word, and the line falls short of it.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
cards: [Weather Maker]
expect: invalid
twin: 0006/2-costs/valid/weather-maker-loses-two-counters
lines: [27-31]
