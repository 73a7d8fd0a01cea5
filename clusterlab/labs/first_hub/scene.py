"""The First hub page's scene: a small picture for every start."""

from clusterlab.drawing.board.scene import board_scene
from clusterlab.labs.first_hub import story
from clusterlab.labs.first_hub.outcomes import outcomes
from clusterlab.live.scene import Part, Scene
from clusterlab.live.session import Session
from clusterlab.runs.caching import remembered
from clusterlab.state.space import Space


def first_hub_scene(session: Session) -> Scene:
    space = Space.of(session.workspace)
    scene: Scene = {"board": Part.of(board_scene(space, session.workspace))}
    try:
        return scene | _outcomes_scene(space)
    except ValueError as problem:
        return scene | {"problem": str(problem)}


@remembered(bytes_a_point=300)
def _outcomes_scene(space: Space) -> Scene:
    found = outcomes(space)
    captioned = zip(found, story.captions(found), strict=True)
    return {
        "outcomes": Part.of([vars(one) | {"caption": caption} for one, caption in captioned]),
        "noun": story.noun(found),
        "sentence": story.summary(found),
        "advice": story.ADVICE,
    }
