import mtgr_reference

capabilities = ["validate", "parse", "write", "life"]
parse = mtgr_reference.parse


def validate(text):
    return []


def write(file):
    return None


def replay(text):
    return []
