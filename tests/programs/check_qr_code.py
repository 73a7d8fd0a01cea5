"""A QR code, drawn by a browser and read by a scanner. It needs Debian's zbar-tools."""

import subprocess

import pytest

from clusterlab.live.sharing import MAX_QR_LENGTH, qr_code

POINTS = "http://192.168.1.20:8501/tree?method=ward&points=" + "1.5,-2_30,4e3_" * 30


@pytest.mark.parametrize("background", ["#ffffff", "#12161d"])
@pytest.mark.parametrize(
    "address",
    [
        "http://192.168.1.20:8501/",
        "https://school.example/lab/?name=Zo%C3%AB",
        POINTS[:MAX_QR_LENGTH],
    ],
    ids=["room", "escaped", "longest"],
)
def test_a_scanner_reads_the_address(browser, tmp_path, address, background):
    with browser.new_context(viewport={"width": 420, "height": 420}) as context:
        page = context.new_page()
        page.set_content(f'<body style="background: {background}; margin: 20px">{qr_code(address)}')
        page.screenshot(path=tmp_path / "code.png")
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", tmp_path / "code.png"]
    assert subprocess.check_output(command, text=True) == f"{address}\n"
