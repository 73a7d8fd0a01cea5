"""The table beside the board: each point's distance to each hub."""

import numpy as np

from clustering.arrays import Floats
from clusterlab.live.scene import Cell, Table
from clusterlab.runs.hub_run import HubRun, Position
from clusterlab.wording import decimals_for, fixed

_MOST_ROWS = 8
_MOST_HUB_COLUMNS = 7


def step_table(
    run: HubRun, position: Position, decimals: int, looks: list[int]
) -> tuple[Table, list[list[list[int]]]]:
    """With the two points of each cell, if it has any. Large runs show what decides the step."""
    settled = run.settled(position)
    step, rows = settled[-1], _farthest(settled[-1].distances)
    styles = dict.fromkeys(step.beyond.tolist(), "own beyond") if position.phase == "test" else {}
    if position.phase == "farthest":
        styles = dict.fromkeys(run.steps(position.hubs)[-1].farthest.tolist(), "own farthest")
    decimals = decimals_for(step.radius or step.distances.max(), decimals)

    def cell(row: int, hub: int) -> Cell:
        text = fixed(float(settled[hub].to_new_hub[row]), decimals)
        return Cell(text, styles.get(row, "own") if step.labels[row] == hub + 1 else "")

    caption = f"The {len(rows)} farthest points"
    if len(settled) > _MOST_HUB_COLUMNS:  # most points' own hubs would be off the table
        own = [(row, int(step.labels[row]) - 1) for row in rows]
        body = [
            [Cell(str(row + 1)), Cell(str(hub + 1), look=looks[hub]), cell(row, hub)]
            for row, hub in own
        ]
        head = [Cell("Point"), Cell("Own hub"), Cell("Distance")]
        return Table(caption, head, body), [[[], [], [row, step.hubs[hub]]] for row, hub in own]
    hubs = range(len(settled))
    table = Table(
        caption if len(rows) < len(step.labels) else "Distance to each hub (own in bold)",
        [Cell("Point"), *(Cell(f"Hub {hub + 1}", look=looks[hub]) for hub in hubs)],
        [[Cell(str(row + 1)), *(cell(row, hub) for hub in hubs)] for row in rows],
    )
    return table, [[[], *([row, hub] for hub in step.hubs)] for row in rows]


def _farthest(distances: Floats) -> list[int]:
    """The rows of the table. Among equals, the lowest numbers."""
    least = np.partition(distances, -min(_MOST_ROWS, len(distances)))[-_MOST_ROWS:][0]
    rows = np.flatnonzero(distances >= least)
    return sorted(rows[np.argsort(-distances[rows], kind="stable")[:_MOST_ROWS]].tolist())
