from dataclasses import asdict, dataclass, field, replace

import pytest

from oracle.records import mutable, record


@record
class Oar:
    wood: str
    length: int = 2

    @property
    def is_long(self):
        return self.length > 2


def test_a_record_does_what_a_dataclass_would():
    oar = replace(Oar(wood="ash"), length=3)
    assert (oar, oar.is_long, repr(oar)) == (Oar("ash", 3), True, "Oar('ash', 3)")
    assert asdict(oar) == {"wood": "ash", "length": 3}
    assert len({Oar("ash"), Oar("ash", 2), Oar("elm")}) == 2


def test_a_record_takes_only_its_own_fields():
    with pytest.raises(TypeError, match="wood"):
        Oar()
    with pytest.raises(AttributeError):
        Oar("ash").colour = "red"


def boats(decorator):
    @decorator
    class Craft:
        name: str
        number: int = field(default=0, kw_only=True)

    @decorator
    class Boat(Craft):
        beam: int
        oars: list[Oar] = field(default_factory=list)
        wet: bool = field(default=False, compare=False)
        label: str = field(init=False)

        def __post_init__(self):
            self.label = self.name.upper()

    tern, gull = Boat("Tern", 2), Boat("Gull", 3, number=7)
    tern.oars.append(Oar("ash"))
    alike = [gull == Boat("Gull", 3, [], True, number=7), gull == Boat("Gull", 3), gull == 3]
    return asdict(tern), asdict(replace(gull, beam=4)), alike, Boat.__slots__, Boat.__hash__


def test_a_mutable_class_does_what_a_dataclass_would():
    assert boats(mutable) == boats(dataclass(slots=True))
