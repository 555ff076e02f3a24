title: A spell causes a change of control
why: The new controller is not the cause, so the line names both.
requirements: [cause-form, ids-are-live, object-names]
expect: valid
