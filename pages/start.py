"""Circle the groups that you see, and then see what an algorithm makes of the same points."""

from clusterlab.controls import listings as result_tables
from clusterlab.labs.start.scene import start_scene
from clusterlab.shell import guide
from clusterlab.shell.answer import live_view
from clusterlab.shell.menus import header
from clusterlab.views import picture_tables
from clusterlab.views.point_table import point_table
from clusterlab.visit import open_session

session = open_session(example="eight-points")
header(session, "start")

live_view("start", session, start_scene)

guide.path()

result_tables.table_tabs(session, "start", {"Groups": picture_tables.groups, "Points": point_table})
