title: A fizzle line names a spell as its cause
why: Unlike cast and choose, fizzle puts no limit on the form of its optional cause.
requirements: [cause-form, cause-exists]
expect: valid
