"""Two pages that need no session: how to join the class, and an address that leads nowhere."""

from html import escape

from starlette.convertors import PathConvertor, register_url_convertor
from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import BaseRoute, Route

from clusterlab.hosting import room_address
from clusterlab.live.sharing import qr_code
from clusterlab.shell.site import LABS

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Cluster Lab</title>
<link rel="icon" href="data:,">
<style>
  body {{ margin: 0; font: max(1rem, 3vmin) system-ui, sans-serif; text-align: center }}
  main {{ display: grid; min-height: 100dvh; place-content: center; justify-items: center }}
  h1, p {{ margin: 1.5vmin }}
  .address {{ font-size: min(5.5vw, 11vh); font-weight: 700; overflow-wrap: anywhere }}
  svg {{ width: 60vmin }}
</style>
<main>{content}<p><a href="{base}/">Open Cluster Lab</a></p></main>
</html>"""


def routes(base: str) -> list[BaseRoute]:
    async def missing(_: Request) -> HTMLResponse:
        content = "<h1>There is no page at this address.</h1>"
        return HTMLResponse(_PAGE.format(content=content, base=base), 404)

    async def join(request: Request) -> HTMLResponse:
        if not (address := room_address.current()):
            return await missing(request)
        content = (
            f'<h1>Join Cluster Lab</h1><p class="address">{escape(address.rstrip("/"))}</p>'
            f'<div role="img" aria-label="QR code of the address">{qr_code(address) or ""}</div>'
        )
        return HTMLResponse(_PAGE.format(content=content, base=base))

    register_url_convertor("stray", _Stray())
    return [Route(f"{base}/join", join), Route(f"{base}/{{path:stray}}", missing)]


class _Stray(PathConvertor):
    """Whatever is neither a page nor one of Streamlit's files."""

    regex = f"(?!(?:_stcore|media|static)/)[^/]+/.+|(?!(?:{'|'.join(LABS)})$)[^/.]+"
