title: Cultivator Drone's mana is added with no restriction
why: Only what is inside the parentheses is set aside. The rest of the text still restricts the mana.
requirements: [restriction-recorded]
rules: ['106.6']
cards: [Cultivator Drone, Sol Ring]
expect: invalid
lines: [29, 31]
twin: 0006/7-restrictions/valid/restriction-wording-beside-reminder-text
