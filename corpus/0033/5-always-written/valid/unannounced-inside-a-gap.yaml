title: Kitchen Finks is cast with no announcements after an incomplete line
why: Events may be missing until the next keyframe, and announcements are among them.
requirements: [card-symbols-announced]
rules: [601.2b]
expect: valid
replay:
- line: 45
  objects:
    '#1':
      paid: '{W}{G}{G}'
      life_paid: 0
      symbols: []
