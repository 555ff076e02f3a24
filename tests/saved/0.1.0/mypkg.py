def validate(text):
    return []
