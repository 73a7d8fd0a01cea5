"""The First hub page's scene: a small picture for every start."""

from clusterlab.caching import remembered
from clusterlab.first_hubs import outcomes
from clusterlab.lessons import first_hub_story
from clusterlab.session import Session
from clusterlab.space import Space
from clusterlab.views.board import board_scene
from clusterlab.views.scene import Part, Scene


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
    captioned = zip(found, first_hub_story.captions(found), strict=True)
    return {
        "outcomes": Part.of([vars(one) | {"caption": caption} for one, caption in captioned]),
        "noun": first_hub_story.noun(found),
        "sentence": first_hub_story.summary(found),
        "advice": first_hub_story.ADVICE,
    }
