"""`node:`: a JavaScript module, whose functions node_host.mjs calls for us."""

import re
import shutil
from pathlib import Path

from ..config.settings import Implementation
from .base import ModuleAdapter, Reply, Request, StartError
from .process import command_line
from .server import ServerAdapter, as_call

# The importer is made in evaluated code, where package names resolve from the working directory.
_BOOT = "import(process.argv[1]).then((host) => host.serve(process.argv[2], (name) => import(name)))"
_TARGET_HINT = "node: takes the path of a module or of a package's folder, or the name of a package of this project"
_FRAMES_NOT_ITS_OWN = re.compile(r"^ +at .*(node:internal/|node_host\.mjs).*[^{\n]\n", re.MULTILINE)


class NodeAdapter(ServerAdapter, ModuleAdapter):
    hint = "make it importable in Node first"
    hello_schema = None  # the host is ours

    def __init__(self, impl: Implementation, target: str) -> None:
        if not target:
            raise StartError("it names no module", _TARGET_HINT)
        if not shutil.which("node"):
            raise StartError("there is no program node", "install Node.js, and put it on PATH")
        self._target = target
        host = Path(__file__).with_name("node_host.mjs").as_uri()
        super().__init__(impl, [*command_line("node", impl.base), "-e", _BOOT, "--", host, target])
        if failure := self.hello.get("failure"):
            self.close()
            raise StartError(failure, self.hello.get("hint", _TARGET_HINT))

    def _stop(self) -> str:
        return _FRAMES_NOT_ITS_OWN.sub("", super()._stop())

    def has(self, function: str) -> bool:
        return bool(self.exchange("has", {"name": _camel_case(function)}).value["value"])

    def lacks(self, function: str) -> str:
        return f"{self._target} exports no function {_camel_case(function)}"

    def send(self, request: Request) -> Reply:
        reply = self.exchange("call", as_call(request._replace(op=_camel_case(request.op))), request.max_reply)
        return reply._replace(value=reply.value.get("value"))


def _camel_case(name: str) -> str:
    return re.sub("_(.)", lambda match: match[1].upper(), name)
