"""Circle the groups that you see, and then see what an algorithm makes of the same points."""

from clusterlab.session import open_session
from clusterlab.views import guide
from clusterlab.views.header import header
from clusterlab.views.live import live_view
from clusterlab.views.start import start_scene

session = open_session(example="eight-points")
header(session, "start")

live_view("start", session, start_scene)

guide.path()
