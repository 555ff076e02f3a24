title: An event's subject is an ID that was never introduced
why: 'No line introduces #9, so it cannot be an event''s subject.'
requirements: [ids-are-live]
expect: invalid
lines: [30]
check: 3
twin: format/5-causes/valid/trigger-looks-reveals-and-transforms
