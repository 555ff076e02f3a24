title: A replacement names a permanent that is live
why: A cause may be followed by the ID of the object whose replacement effect changed the event.
requirements: [ids-are-live]
expect: valid
