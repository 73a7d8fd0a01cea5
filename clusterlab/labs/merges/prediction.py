"""Predicting the next merge."""

from clusterlab.labs.merges import story
from clusterlab.labs.merges.run import pair_at
from clusterlab.labs.merges.story import Merge
from clusterlab.runs.prediction import Prediction, tried
from clusterlab.runs.tree_run import TreeRun


def about_merges(run: TreeRun, prediction: tuple[int, ...], done: int) -> Prediction:
    prompt = story.PREDICT if done < len(run.merges) else ""
    asked_at, picks = tried(prediction)
    if prompt and asked_at == done:
        pair = pair_at(run, done, picks)
        if pair not in run.merges[done].smallest:
            return Prediction(prompt, story.not_closest(run, pair), "wrong")
    if not done:
        return Prediction(prompt)
    last = Merge(run, done - 1)
    pair = pair_at(run, done - 1, picks) if asked_at == done - 1 else None
    right = pair in last.step.smallest
    return Prediction(
        prompt,
        "Right. " * right + story.made(last),
        "right" if right else "shown",
        story.arithmetic(last),
        story.notes_afterwards(last),
    )
