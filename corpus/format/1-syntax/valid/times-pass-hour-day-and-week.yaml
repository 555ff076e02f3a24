title: Times pass an hour, a day and a week
why: 'Minutes go on counting: they never wrap, group their digits or turn into hours.'
requirements: [statement-syntax, time-order]
expect: valid
