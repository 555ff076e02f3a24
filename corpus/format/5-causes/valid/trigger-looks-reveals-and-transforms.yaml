title: A trigger causes a look, a reveal and a transformation
why: Each of the three lines has the trigger as its cause. The card that is first seen in the library has none.
requirements: [cause-form, object-names]
expect: valid
