title: A cost is credited to a card whose ID has ended
why: 'The ID after cost: must have been introduced, but need not still be live.'
requirements: [cause-exists, ids-are-live]
expect: valid
