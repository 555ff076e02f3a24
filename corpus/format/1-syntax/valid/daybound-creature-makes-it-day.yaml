title: A daybound creature makes it day
why: Day is an event with no subject.
requirements: [statement-syntax]
expect: valid
