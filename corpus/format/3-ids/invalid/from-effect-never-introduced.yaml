title: The effect that an ability comes from is an ID that was never introduced
why: 'No line introduces #9, so it cannot be the effect that an ability comes from. An ID that is written without a name
  is checked too.'
requirements: [ids-are-live]
expect: invalid
lines: [29]
check: 3
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
