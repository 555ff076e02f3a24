title: 'A main-line new object takes the ID #h3 between #2 and #4'
why: 'A hypothetical ID belongs in a variation, but the public validator takes this one for #3.'
requirements: [hypothetical-ids-stay-inside, new-ids-in-sequence]
expect: undecided
question: 'When a main-line new line introduces #h3 where #3 is due, which checks does it break, and is the next ID #3
  or #4?'
