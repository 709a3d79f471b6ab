"""The threads of the plot."""

from collections.abc import Iterator
from dataclasses import field

from oracle.campaign.events import ThreadTag
from oracle.campaign.names import choose
from oracle.campaign.register import Named, Register, by_name, keep_if
from oracle.campaign.rollback import RollbackLog
from oracle.records import mutable


@mutable
class Thread(Named):
    open: bool = True


@mutable
class Threads:
    log: RollbackLog
    register: Register[Thread]
    _open: dict[int, Thread] = field(default_factory=dict)

    def __iter__(self) -> Iterator[Thread]:
        return iter(self.register)

    def named(self, name: str) -> Thread | None:
        return self.register.named(name)

    def open(self) -> list[Thread]:
        return list(self._open.values())

    def find(self, typed: str) -> Thread:
        return choose(typed, by_name(self.register), "thread", "Open one with /thread TEXT.")

    def apply(self, tag: ThreadTag) -> None:
        thread = self.named(tag.name) or self.register.add(Thread(tag.name))
        self.log.keep(thread)
        if tag.open is not None:
            thread.open = tag.open
        keep_if(thread.open, self._open, thread.id, thread)
