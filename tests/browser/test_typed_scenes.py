"""The two checks that hold a view to its scene: the declarations, and the watch on its fields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import pytest

from clustering.arrays import Floats, Ints
from clusterlab.live.scene import Part
from tools.scene_types import Declarations, declarations


@dataclass(frozen=True)
class Branch:
    twigs: "list[Branch]"


@pytest.mark.parametrize(
    ("hint", "declared"),
    [
        (Part[Floats | None], "Float64Array | null"),
        (Mapping[str, Ints], "Record<string, Int32Array>"),
        (Sequence[tuple[int, str]], "Array<[number, string]>"),
        (tuple[Literal["a", 2], ...], 'Array<"a" | 2>'),
        (Branch, f"{__name__}.Branch"),
    ],
)
def test_a_type_is_declared_as_the_browser_reads_it(hint, declared):
    assert Declarations().type_of(hint) == declared


def test_the_frame_keeps_its_name_and_the_actions_say_what_may_be_left_out():
    lines = declarations().splitlines()
    assert "type Frame = shell.answer.Frame;" in lines
    assert "  present: { on: boolean };" in lines
    assert any(line.startswith("  begin: { query: string; kept?: ") for line in lines)


def test_reading_a_field_that_a_scene_lacks_is_a_fault(visit, faults):
    page = visit("/hubs")
    with page.expect_event("pageerror"):
        page.evaluate("""async () => {
          const styles = document.querySelector("[href$='/styles.css']").href;
          const { post } = await import(new URL("live/wire.js", styles));
          const { answer } = await post({ session: null, page: "hubs", requests: [] });
          return [answer.frame.page, answer.frame.clicker.no_such_press, answer.scene.bored];
        }""")
    assert len(faults) == 1
    assert 'HubsScene has no field "bored"' in faults.pop()
