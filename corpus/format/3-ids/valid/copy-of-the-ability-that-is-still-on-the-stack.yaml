title: An ability is copied after an earlier one has ceased
why: The original of an ability's copy is live.
requirements: [ids-are-live]
expect: valid
