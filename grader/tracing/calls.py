"""Which marked functions depend on which, and on which helpers."""

import builtins
from collections.abc import Collection, Iterable

from grader.submission.outline import Outline, closure


class CallGraph:
    def __init__(self, outline: Outline, marked: Collection[str]) -> None:
        self.outline, self.marked = outline, marked

    def callees(self, name: str, among: Iterable[str]) -> list[str]:
        reached = self.outline.reached_from(name)
        return [other for other in among if other in reached and other != name]

    def users(self, name: str, among: Iterable[str]) -> list[str]:
        """Those that depend on `name`, which may be one of them."""
        return [other for other in among if other == name or name in self.outline.reached_from(other)]

    def is_in_a_cycle(self, name: str) -> bool:
        return name in self.outline.reached_from(name)

    def editable(self, name: str) -> list[str]:
        """The function, then the functions that it uses, then the names that it uses and that nothing defines."""
        outline = self.outline
        if name in outline.functions and isinstance(outline.functions[name].node, SyntaxError):
            return [name]  # nothing else could mend it
        reached = sorted(outline.reached_from(name) - {name})
        functions = [other for other in (name, *reached) if other in outline.functions]
        return functions + [other for other in reached if not outline.is_bound(other) and not hasattr(builtins, other)]

    def own_helpers(self, name: str) -> set[str]:
        """The unmarked functions that it uses, other than through a marked one."""
        reached = closure(self.outline.uses(name), lambda used: () if used in self.marked else self.outline.uses(used))
        return {other for other in reached if other in self.outline.functions and other not in self.marked}

    def callees_first(self, names: Collection[str]) -> list[str]:
        """Otherwise in the order given."""
        depths: dict[str, int] = {}
        for name in sorted(names, key=lambda name: len(self.callees(name, names))):
            depths[name] = 1 + max((depths.get(callee, 0) for callee in self.callees(name, names)), default=0)
        return sorted(names, key=depths.__getitem__)
