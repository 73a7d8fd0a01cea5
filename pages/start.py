"""Circle the groups that you see, and then see what an algorithm makes of the same points."""

from clusterlab.views import guide, picture_tables, result_tables
from clusterlab.views.header import header
from clusterlab.views.live import live_view
from clusterlab.views.point_table import point_table
from clusterlab.views.start import start_scene
from clusterlab.visit import open_session

session = open_session(example="eight-points")
header(session, "start")

live_view("start", session, start_scene)

guide.path()

result_tables.table_tabs(session, "start", {"Groups": picture_tables.groups, "Points": point_table})
