"""A .mtgr file as frozen, typed values that keep all that its text says.

Classes and fields have the names of the JSON form (schemas/record.json), as Python spells them: `new-ability` is
`NewAbility`, `inStack` is `in_stack` and `from` is `from_`. A name or text written as `?` is None.
"""

from .file import *  # noqa: F403
from .statements import *  # noqa: F403
from .values import *  # noqa: F403
