import pickle
import subprocess
import sys

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from clusterlab.dataset import OWN, Dataset
from clusterlab.folders import ROOT
from clusterlab.jobs import pickling
from clusterlab.state import actions
from clusterlab.state.difference import Difference
from clusterlab.state.history import MAX_UNDO
from tests.visiting import Visitor

rows = st.lists(st.tuples(st.sampled_from([0.0, -0.0, np.nan]), st.sampled_from("ab")), max_size=5)


def table(rows):
    values = np.array([value for value, _ in rows]).reshape(-1, 1)
    return Dataset(OWN, str(rows), ("x",), values, {"name": tuple(name for _, name in rows)})


@settings(max_examples=60)
@given(rows, rows)
def test_a_difference_restores_every_bit(rows, other_rows):
    data, other = table(rows), table(other_rows)
    restored = Difference.of(data, other).restore(other)
    assert (restored, restored.values.tobytes()) == (data, data.values.tobytes())


def test_undo_and_redo_pass_through_every_edit_and_load():
    session = Visitor("hubs", "data=two-blobs").session
    seen = [session.workspace.data]
    for action, arguments in 2 * [
        (actions.move_point, {"index": 3, "point": [1, 2]}),
        (actions.delete_point, {"index": 0}),
        (actions.load_data, {"name": "iris"}),
        (actions.delete_point, {"index": 70}),
        (actions.load_data, {"name": "two-blobs"}),
        (actions.add_points, {"points": [[0, 0], [1, 1]]}),
    ]:
        session.do(action, **arguments)
        seen.append(session.workspace.data)
    history = session.history
    for data in seen[-2::-1]:
        assert (history := history.undo()).now.yours == data
    for data in seen[1:]:
        assert (history := history.redo()).now.yours == data


def test_a_full_history_takes_less_memory_than_a_few_tables():
    session = Visitor("hubs", "data=blobs&size=2000").session
    for index in range(MAX_UNDO):
        session.do(actions.move_point, index=index, point=[0, 0])
    assert len(session.history.past) == MAX_UNDO
    held = [(one.state.yours, one.difference) for one in session.history.past]
    assert len(pickle.dumps(held)) < 5 * session.workspace.data.values.nbytes


def test_a_table_comes_from_the_worker_read_only_and_surveyed():
    data = pickling.unwrap(pickling.wrap(table([(1.0, "a")]).surveyed()))
    assert "fingerprint" in vars(data)
    assert not data.values.flags.writeable


def test_the_command_can_limit_blas_before_numpy_loads():
    script = "import sys, clusterlab.hosting.command; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_a_long_table_keeps_its_released_fingerprint():
    values = np.arange(9002.0).reshape(-1, 2)
    values[4400] = np.nan, -0.0
    data = Dataset(OWN, "", ("x", "y"), values, {"n": ("é",) * 4501})
    assert data.fingerprint == "04167f1cc7a435d88f0dcaee"
