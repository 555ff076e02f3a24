title: An event's subject has another card's name
why: '#3 is Counterspell, and must be written so as an event''s subject.'
requirements: [object-names]
expect: invalid
lines: [30]
check: 4
twin: format/5-causes/valid/trigger-looks-reveals-and-transforms
