"""nginx with the shipped file, edited only where its guide says to, and for its logs' folder."""

import socket
import subprocess
from contextlib import contextmanager

from clusterlab.folders import ROOT
from tests.deployment.running import free_port, wait_until

_MAIN = """
daemon off;
pid {folder}/nginx.pid;
events {{}}
http {{
    client_body_temp_path {folder}/body;
    proxy_temp_path {folder}/proxy;
    include {folder}/site.conf;
}}
"""


@contextmanager
def nginx(folder, apps, location="/", edits=None):
    """Yields the address of the proxy, with no final slash."""
    port, site = free_port(), (ROOT / "deploy" / "nginx.conf").read_text()
    for old, new in {
        "listen 80;": f"listen 127.0.0.1:{port};",
        ":8501 ": f":{apps[0].port} ",
        ":8502 ": f":{apps[-1].port} ",
        "location / {": f"location {location} {{",
        "/var/log/nginx": str(folder),
        **(edits or {}),
    }.items():
        assert old in site
        site = site.replace(old, new)
    (folder / "site.conf").write_text(site)
    (folder / "nginx.conf").write_text(_MAIN.format(folder=folder))

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    command = ["nginx", "-e", folder / "error.log", "-c", folder / "nginx.conf"]
    with subprocess.Popen(command) as process:
        try:
            wait_until(is_listening, 10)
            yield f"http://localhost:{port}"
        finally:
            process.terminate()
